package sigmapi.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A pattern seen as a picture. Neurons run row after row, from the top left. */
public record Shape(int width, int height) {
    public Shape {
        if (width < 1 || height < 1 || (long) width * height > Patterns.MAX_NEURONS) {
            throw new BadInputException(
                    "the shape is " + width + "x" + height + ": give 1 to " + Patterns.MAX_NEURONS + " pixels");
        }
    }

    /** From WIDTHxHEIGHT, or from the side of a square. */
    public static Shape parse(String text) {
        Matcher sides = Pattern.compile("(\\d{1,9})(?: ?[xX×] ?(\\d{1,9}))?").matcher(text.strip());
        if (!sides.matches()) {
            throw new BadInputException("the shape is " + text + ": give WIDTHxHEIGHT, as in 10x14");
        }
        return new Shape(
                Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(sides.group(2) == null ? 1 : 2)));
    }

    /** The square of this many pixels, if there is one. */
    public static Optional<Shape> square(int pixels) {
        int side = (int) Math.sqrt(pixels);
        return side > 0 && side * side == pixels ? Optional.of(new Shape(side, side)) : Optional.empty();
    }

    public int pixels() {
        return width * height;
    }

    @Override
    public String toString() {
        return width + "x" + height;
    }
}
