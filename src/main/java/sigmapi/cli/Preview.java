package sigmapi.cli;

import java.util.List;
import sigmapi.model.Patterns;
import sigmapi.model.Scaling;
import sigmapi.model.Shape;

/** Draws the first few patterns on a terminal, scaled down if they are too big for it. */
record Preview(Terminal terminal, Shape shape) {
    private static final int SCREEN_WIDTH = 80;
    private static final int LONGEST_SIDE = 38;
    private static final int MOST_BANDS = 4;

    /** Draws each list in a row of its own, so that a result stands below its probe. */
    void show(List<Patterns> rows) {
        double scale = Math.min(1, (double) LONGEST_SIDE / Math.max(shape.width(), shape.height()));
        Shape shown = new Shape((int) Math.ceil(shape.width() * scale), (int) Math.ceil(shape.height() * scale));
        Gallery gallery = Gallery.on(terminal, shown.width());
        int across = SCREEN_WIDTH / (shown.width() + 1);
        int count = Math.min(rows.get(0).count(), across * MOST_BANDS);
        for (int from = 0; from < count; from += across) {
            int to = Math.min(count, from + across);
            terminal.print(numbers(from, to, shown.width()));
            for (Patterns row : rows) {
                gallery.draw(new Scaling(shape, shown).apply(row.slice(from, to)))
                        .forEach(terminal::print);
                terminal.print("");
            }
        }
        if (count < rows.get(0).count()) {
            terminal.note("Only the first " + count + " are drawn.");
        }
    }

    private static String numbers(int from, int to, int width) {
        StringBuilder line = new StringBuilder();
        for (int p = from; p < to; p++) {
            line.append(" ".repeat(Math.max(1, (p - from) * (width + 1) + 1 - line.length())))
                    .append(p + 1);
        }
        return line.toString();
    }
}
