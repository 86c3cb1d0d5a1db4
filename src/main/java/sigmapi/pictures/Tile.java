package sigmapi.pictures;

import java.awt.Color;
import java.awt.image.BufferedImage;
import sigmapi.model.Patterns;
import sigmapi.model.Probes;
import sigmapi.model.Shape;

/** One state as an image, a pixel for each neuron, with its differences from a reference marked. */
final class Tile {
    static final Color INK = new Color(0x1B2A41);
    static final Color PAPER = new Color(0xF3F5F8);
    static final Color EXTRA_INK = new Color(0xE0452B);
    static final Color MISSING_INK = new Color(0xF7B9A6);
    static final Color UNKNOWN = new Color(0xA9C7E8);

    private Tile() {}

    /** Draws the first of the states against the first of the references. */
    static BufferedImage of(Probes state, Patterns reference, Shape shape) {
        BufferedImage image = new BufferedImage(shape.width(), shape.height(), BufferedImage.TYPE_INT_RGB);
        for (int j = 0; j < shape.pixels(); j++) {
            Color colour = state.known().get(0, j) < 0
                    ? UNKNOWN
                    : colour(state.values().get(0, j), reference.get(0, j));
            image.setRGB(j % shape.width(), j / shape.width(), colour.getRGB());
        }
        return image;
    }

    private static Color colour(int value, int expected) {
        if (value == expected) {
            return value > 0 ? INK : PAPER;
        }
        return value > 0 ? EXTRA_INK : MISSING_INK;
    }
}
