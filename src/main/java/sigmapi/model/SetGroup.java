package sigmapi.model;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.stream.Collectors;

/** The listed sets of one size: distinct, in colexicographic order, each with its members rising. Immutable. */
public final class SetGroup {
    private final int size;
    private final int[] members;

    SetGroup(int size, int[] members) {
        this.size = size;
        this.members = members;
    }

    /** Takes sets that are in order already, as {@link #members()} gives them. */
    public static SetGroup ofSorted(int size, int[] members) {
        if (size < 1 || members.length == 0 || members.length % size != 0) {
            throw new BadInputException(members.length + " members do not make whole sets of size " + size);
        }
        SetGroup group = new SetGroup(size, members.clone());
        for (int set = 0; set < group.count(); set++) {
            boolean rising = set == 0 || group.compare(set - 1, set) < 0;
            for (int k = 0; k < size; k++) {
                rising &= group.member(set, k) > (k == 0 ? -1 : group.member(set, k - 1));
            }
            if (!rising) {
                throw new BadInputException("the set " + group.describe(set) + " is out of order");
            }
        }
        return group;
    }

    public int size() {
        return size;
    }

    public int count() {
        return members.length / size;
    }

    /** Member k of a set. */
    public int member(int set, int k) {
        return members[set * size + k];
    }

    /** A read-only view of all members, set after set. */
    public IntBuffer members() {
        return IntBuffer.wrap(members).asReadOnlyBuffer();
    }

    int compare(int one, int other) {
        return compare(one, members, other * size);
    }

    boolean contains(int[] rising) {
        int place = place(rising, 0);
        return place < count() && compare(place, rising, 0) == 0;
    }

    /** These sets and a few others, of which none is here. */
    SetGroup with(SetGroup others) {
        int[] all = new int[members.length + others.members.length];
        int done = 0;
        for (int at = 0; at < others.members.length; at += size) {
            int before = place(others.members, at) * size;
            System.arraycopy(members, done, all, done + at, before - done);
            System.arraycopy(others.members, at, all, before + at, size);
            done = before;
        }
        System.arraycopy(members, done, all, done + others.members.length, members.length - done);
        return new SetGroup(size, all);
    }

    /** How many sets come before the one that starts at an index of {@code sets}. */
    private int place(int[] sets, int at) {
        int low = 0;
        for (int high = count(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (compare(middle, sets, at) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private int compare(int set, int[] sets, int at) {
        int k = size - 1;
        while (k > 0 && member(set, k) == sets[at + k]) {
            k--;
        }
        return Integer.compare(member(set, k), sets[at + k]);
    }

    String describe(int set) {
        return describe(Arrays.copyOfRange(members, set * size, (set + 1) * size));
    }

    static String describe(int[] set) {
        return Arrays.stream(set).mapToObj(k -> String.valueOf(k + 1L)).collect(Collectors.joining(", ", "{", "}"));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SetGroup that && size == that.size && Arrays.equals(members, that.members);
    }

    @Override
    public int hashCode() {
        return 31 * size + Arrays.hashCode(members);
    }
}
