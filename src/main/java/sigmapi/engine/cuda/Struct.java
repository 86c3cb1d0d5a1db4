package sigmapi.engine.cuda;

/**
 * The structs that kernels take. Each record has the name and the members of its struct in {@code kernels/}, where they
 * are explained, and StructTest holds the two together. {@link Layout} turns them into bytes.
 */
sealed interface Struct {
    // common.cuh

    record Patterns(Buffer words, long count, long stride) implements Struct {
        static Patterns copyOf(sigmapi.model.Patterns patterns, Arena arena) {
            return new Patterns(arena.copyOf(patterns), patterns.count(), patterns.stride());
        }
    }

    record Lesson(Patterns patterns, Buffer demands) implements Struct {}

    // settle.cuh

    record Course(
            boolean shuffled,
            double selfCoupling,
            double firstHeat,
            double heatStep,
            long warmSweeps,
            long orderRoot,
            long heatRoot,
            long firstSweep,
            long endSweep,
            Buffer alpha,
            Patterns clamped)
            implements Struct {}

    record Probes(Patterns states, long first, Buffer walks, Course course) implements Struct {}

    // The weights form: net.cuh, learn.cu, recall.cu and expand.cu

    record Group(long size, long count, Buffer rows, Buffer members) implements Struct {}

    record Band(long firstTile, long group, long beginRow, long endRow) implements Struct {}

    record Net(
            long neurons,
            long width,
            Buffer groups,
            long groupCount,
            Buffer bands,
            long bandCount,
            Buffer binomials,
            Buffer levels,
            double tieBand,
            double fieldScale,
            long cachedFields)
            implements Struct {}

    record Steps(
            long firstPattern,
            long count,
            boolean primed,
            Buffer fields,
            Buffer cues,
            Buffer wrong,
            Buffer crowdedAfter)
            implements Struct {}

    record Incidence(Buffer starts, Buffer indices) implements Struct {}

    record Planes(Buffer words, long planeCount, long patterns, long hebbCount) implements Struct {}

    // The overlap form: block.cuh, plain* and dilated*

    record Block(int first, int count, int firstInBasis, Buffer wrong, Buffer firstWrong) implements Struct {}

    record PlainSums(
            long neurons,
            long patterns,
            long hebbCount,
            long rowLength,
            long columnLength,
            long digits,
            Buffer rows,
            Buffer columns,
            Buffer g,
            Buffer terms)
            implements Struct {}

    record Lengths(long pattern, long error, long both) implements Struct {}

    record Partials(Buffer products, Lengths lengths, long pieces, long digits, Buffer onState) implements Struct {}

    record Pairs(Buffer values, long states, long patterns) implements Struct {}

    record DilatedSums(
            long neurons,
            long patterns,
            long hebbCount,
            long sizes,
            long powers,
            double tieBand,
            Buffer levels,
            Buffer factors)
            implements Struct {}

    record Chain(Buffer fields, Buffer errors, Pairs coefficients) implements Struct {}
}
