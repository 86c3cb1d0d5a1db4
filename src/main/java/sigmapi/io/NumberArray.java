package sigmapi.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sigmapi.model.BadInputException;
import sigmapi.model.Shape;

/**
 * The numbers that follow the header of an IDX or .npy file. Memory grows with the bytes that arrive, never with what
 * the header claims.
 *
 * @param sizes the patterns, and then their values or their rows and columns
 * @param byColumn whether the first index runs fastest, as in Fortran
 */
record NumberArray(InputStream in, String file, Element element, ByteOrder order, List<Long> sizes, boolean byColumn) {
    private static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    void readInto(Sheet sheet) throws IOException {
        if (sizes.isEmpty() || sizes.size() > 3) {
            throw sheet.bad(
                    "has " + sizes.size() + " dimensions: save patterns x values, or patterns x rows x columns");
        }
        long count = sizes.size() == 1 ? 1 : sizes.get(0);
        long width = sizes.get(sizes.size() - 1);
        int values = sheet.requireNeurons((double) width * (sizes.size() == 3 ? sizes.get(1) : 1));
        if (sizes.size() == 3) {
            sheet.shape = Optional.of(new Shape((int) width, values / (int) width));
        }
        ByteBuffer all = take(byColumn ? (double) count * values : 0);
        float[] row = new float[0];
        for (long p = 0; p < count; p++) {
            ByteBuffer bytes = byColumn ? all : take(values);
            row = p == 0 ? new float[values] : row;
            for (int j = 0; j < values; j++) {
                long at = byColumn ? p + count * (j / width + (j % width) * (values / width)) : j;
                row[j] = (float) element.get(bytes, (int) at * element.bytes);
                if (!Float.isFinite(row[j])) {
                    throw new BadInputException(file + ", pattern " + (p + 1) + ": value " + (j + 1) + " is " + row[j]
                            + ": give finite numbers below 1e38");
                }
            }
            add(row, p + 1, sheet);
        }
        requireEnd();
    }

    /** The numbers of a list or of a single column, as labels. */
    List<String> labels() throws IOException {
        if (sizes.isEmpty() || sizes.stream().skip(1).anyMatch(size -> size != 1)) {
            throw new BadInputException(file + " has the dimensions " + sizes + ": give a list of labels");
        }
        ByteBuffer bytes = take((double) sizes.get(0));
        requireEnd();
        List<String> labels = new ArrayList<>();
        for (int at = 0; at < bytes.limit(); at += element.bytes) {
            labels.add(Spelling.plain(element.get(bytes, at)));
        }
        return labels;
    }

    private void add(float[] row, long place, Sheet sheet) {
        boolean labelled = sheet.options.hasLabelColumn() && sizes.size() == 2 && row.length > 1;
        if (labelled) {
            boolean first = sheet.options.labelsIn(Labels.Column.FIRST);
            sheet.labels.add(Spelling.plain(row[first ? 0 : row.length - 1]));
            System.arraycopy(row, first ? 1 : 0, row, 0, row.length - 1);
        }
        sheet.add(row, row.length - (labelled ? 1 : 0), "pattern", place);
    }

    private ByteBuffer take(double values) throws IOException {
        if (values * element.bytes > MAX_BYTES) {
            throw new BadInputException(file + " claims the dimensions " + sizes
                    + ", past the limit of 2 GiB for labels and for Fortran order: save it in C order, or in parts");
        }
        int wanted = (int) (values * element.bytes);
        byte[] bytes = in.readNBytes(wanted);
        if (bytes.length < wanted) {
            throw new BadInputException(
                    file + " is cut short: its header claims the dimensions " + sizes + ". Copy or save it again");
        }
        return ByteBuffer.wrap(bytes).order(order);
    }

    private void requireEnd() throws IOException {
        if (in.read() >= 0) {
            throw new BadInputException(
                    file + " goes on after the dimensions " + sizes + " of its header: save one array to a file");
        }
    }
}
