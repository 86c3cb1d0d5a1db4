package sigmapi.cli;

import java.util.ArrayList;
import java.util.List;
import sigmapi.model.Patterns;

/**
 * Draws patterns side by side. A character holds two pixels, one above the other, which makes them about square.
 *
 * @param columns the pixels in a row of one pattern
 * @param shades the characters for no ink, the upper pixel, the lower pixel, and both
 */
record Gallery(int columns, String shades) {
    static Gallery on(Terminal terminal, int columns) {
        return new Gallery(columns, terminal.hasBlocks() ? " ▀▄█" : " \"o8");
    }

    List<String> draw(Patterns patterns) {
        List<String> lines = new ArrayList<>();
        for (int rowStart = 0; rowStart < patterns.neurons(); rowStart += 2 * columns) {
            StringBuilder line = new StringBuilder();
            for (int p = 0; p < patterns.count(); p++) {
                line.append(' ');
                for (int upper = rowStart; upper < rowStart + columns; upper++) {
                    line.append(shades.charAt(ink(patterns, p, upper) + 2 * ink(patterns, p, upper + columns)));
                }
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static int ink(Patterns patterns, int pattern, int neuron) {
        return neuron < patterns.neurons() && patterns.get(pattern, neuron) > 0 ? 1 : 0;
    }
}
