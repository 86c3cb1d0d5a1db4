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
        int k = size - 1;
        while (k > 0 && member(one, k) == member(other, k)) {
            k--;
        }
        return Integer.compare(member(one, k), member(other, k));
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
