package sigmapi.pictures;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import sigmapi.Recall;
import sigmapi.model.Model;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Shape;
import sigmapi.text.Words;

/** A card for each probe: the probe, the result and the nearest stored pattern, with wrong pixels marked. */
public final class RecallPicture {
    /** The most probes in a picture. */
    public static final int MAX_PROBES = 60;

    private static final List<String> HEADINGS = List.of("probe", "result", "stored");
    private static final Color FAINT = new Color(0x5C6878);
    private static final int LEAST_SIDE = 96;
    private static final int LONGEST_SIDE = 512;
    private static final int LEAST_SLOT = 64;
    private static final int PAGE_WIDTH = 1200;
    private static final int MARGIN = 28;
    private static final int GAP = 6;
    private static final int CARD_GAP = 36;
    private static final int LINE = 24;
    private static final int FONT_SIZE = 14;

    private final Model model;
    private final Shape shape;
    private final int tileWidth;
    private final int tileHeight;
    private final int slot;
    private final int cardWidth;

    /** For probes of this shape, beside the patterns of this model. */
    public RecallPicture(Model model, Shape shape) {
        this.model = model;
        this.shape = shape;
        double side = Math.max(shape.width(), shape.height());
        double scale = side > LONGEST_SIDE ? LONGEST_SIDE / side : Math.ceil(LEAST_SIDE / side);
        this.tileWidth = (int) Math.max(1, shape.width() * scale);
        this.tileHeight = (int) Math.max(1, shape.height() * scale);
        this.slot = Math.max(LEAST_SLOT, tileWidth) + GAP;
        this.cardWidth = HEADINGS.size() * slot - GAP;
    }

    /** Draws up to {@link #MAX_PROBES} probes, each with its recall. */
    public BufferedImage draw(Probes probes, List<Recall> recalls) {
        int cards = Math.min(MAX_PROBES, recalls.size());
        int columns = Math.max(1, Math.min(cards, PAGE_WIDTH / (cardWidth + CARD_GAP)));
        int cardHeight = tileHeight + LINE + LINE / 2;
        int top = MARGIN + LINE;
        int bottom = top + (cards + columns - 1) / columns * cardHeight;
        int width = 2 * MARGIN + Math.max(420, columns * (cardWidth + CARD_GAP) - CARD_GAP);
        BufferedImage page = new BufferedImage(width, bottom + LINE / 2 + MARGIN, BufferedImage.TYPE_INT_RGB);
        Graphics2D pen = page.createGraphics();
        pen.setBackground(Color.WHITE);
        pen.clearRect(0, 0, page.getWidth(), page.getHeight());
        pen.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        pen.setFont(new Font(Font.SANS_SERIF, Font.PLAIN, FONT_SIZE));
        for (int p = 0; p < cards; p++) {
            int x = MARGIN + p % columns * (cardWidth + CARD_GAP);
            if (p < columns) {
                drawHeadings(pen, x, top - LINE / 3);
            }
            Probes probe = new Probes(probes.values().select(p), probes.known().select(p));
            drawCard(pen, probe, recalls.get(p), x, top + p / columns * cardHeight);
        }
        drawLegend(pen, bottom + LINE / 2, probes.hasUnknowns());
        pen.dispose();
        return page;
    }

    private void drawHeadings(Graphics2D pen, int x, int baseline) {
        pen.setColor(FAINT);
        for (int i = 0; i < HEADINGS.size(); i++) {
            int indent = (tileWidth - pen.getFontMetrics().stringWidth(HEADINGS.get(i))) / 2;
            pen.drawString(HEADINGS.get(i), x + i * slot + Math.max(0, indent), baseline);
        }
    }

    private void drawCard(Graphics2D pen, Probes probe, Recall recall, int x, int y) {
        Optional<Patterns> stored =
                recall.nearest().map(near -> model.patterns().select(near.pattern()));
        Patterns reference = stored.orElse(recall.state());
        drawTile(pen, Tile.of(probe, reference, shape), x, y);
        drawTile(pen, Tile.of(Probes.of(recall.state()), reference, shape), x + slot, y);
        stored.ifPresent(pattern -> drawTile(pen, Tile.of(Probes.of(pattern), pattern, shape), x + 2 * slot, y));
        pen.setColor(recall.reachedStored() ? FAINT : Tile.EXTRA_INK);
        pen.setClip(x, y, cardWidth + CARD_GAP - GAP, tileHeight + 2 * LINE);
        pen.drawString(caption(recall), x, y + tileHeight + LINE - GAP);
        pen.setClip(null);
    }

    private void drawTile(Graphics2D pen, BufferedImage tile, int x, int y) {
        boolean shrinks = tileWidth < tile.getWidth();
        Image scaled = shrinks ? tile.getScaledInstance(tileWidth, tileHeight, Image.SCALE_AREA_AVERAGING) : tile;
        pen.drawImage(scaled, x, y, tileWidth, tileHeight, null);
    }

    private String caption(Recall recall) {
        if (recall.stop() == Recall.Stop.CYCLE) {
            return "a cycle of period " + recall.period();
        }
        String state =
                switch (recall.kind()) {
                    case STORED -> name(recall.match().orElseThrow());
                    case INVERSE -> "inverse of " + name(recall.inverseOf().orElseThrow());
                    case SPURIOUS ->
                        "spurious"
                                + recall.nearest()
                                        .map(near -> ", " + near.distance() + " from " + name(near.pattern()))
                                        .orElse("");
                };
        if (recall.stop() == Recall.Stop.LIMIT) {
            return "not settled: " + state;
        }
        String flips = Words.count(recall.flips(), "flip");
        return recall.kind() == Recall.Kind.STORED ? state + ", after " + flips : state;
    }

    private String name(int pattern) {
        return model.names().name(pattern).orElse("pattern " + model.names().number(pattern));
    }

    private static void drawLegend(Graphics2D pen, int baseline, boolean unknowns) {
        int x = drawKey(pen, Tile.EXTRA_INK, "extra ink", MARGIN, baseline);
        x = drawKey(pen, Tile.MISSING_INK, "missing ink", x, baseline);
        if (unknowns) {
            drawKey(pen, Tile.UNKNOWN, "unknown", x, baseline);
        }
    }

    /** Returns where the next key starts. */
    private static int drawKey(Graphics2D pen, Color colour, String meaning, int x, int baseline) {
        int side = FONT_SIZE - 2;
        pen.setColor(colour);
        pen.fillRect(x, baseline - side + 1, side, side);
        pen.setColor(FAINT);
        pen.drawString(meaning, x + side + GAP, baseline);
        return x + side + GAP + pen.getFontMetrics().stringWidth(meaning) + LINE;
    }
}
