package sigmapi.engine.cpu;

/** The arrays of a {@link PlainView}. Each thread keeps some, since touching fresh memory outlasts a short recall. */
final class Scratch {
    private static final int KEPT_FOR_A_WALK = 32;
    private static final int FEW_HOLDS = KEPT_FOR_A_WALK;
    private static final int MANY_HOLDS = FEW_HOLDS + 1;
    private static final ThreadLocal<Scratch[]> OWN = ThreadLocal.withInitial(() -> new Scratch[MANY_HOLDS + 1]);

    final int[] distance = new int[Panel.ROWS];
    final long[] h = new long[Panel.ROWS];
    final long[] onPattern = new long[Panel.ROWS];
    final long[] onMagnitude = new long[2 * Panel.ROWS];
    final WholeSums patterns;
    final WholeSums errorsAgreeing;
    final WholeSums errorsDiffering;

    private Scratch(int holds) {
        patterns = new WholeSums(holds);
        errorsAgreeing = new WholeSums(holds);
        errorsDiffering = new WholeSums(holds);
    }

    /** For a view that gives this many holds of each panel, and ends with the call that makes it. */
    static Scratch forCall(int holds) {
        return own(holds < WholeSums.MANY ? FEW_HOLDS : MANY_HOLDS, holds);
    }

    /** For a walker's view of one panel. It is valid until this thread makes another walker. */
    static Scratch forWalk(int panel) {
        return panel < KEPT_FOR_A_WALK ? own(panel, 1) : new Scratch(1);
    }

    private static Scratch own(int place, int holds) {
        Scratch[] own = OWN.get();
        if (own[place] == null) {
            own[place] = new Scratch(holds);
        }
        return own[place];
    }
}
