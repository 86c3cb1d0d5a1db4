package sigmapi;

import java.util.List;
import java.util.Optional;
import sigmapi.engine.cuda.CudaProvider;

/**
 * What this machine can compute on.
 *
 * @param cards the NVIDIA cards that the driver shows. The first is used; CUDA_VISIBLE_DEVICES picks another.
 * @param cudaProblem what CUDA lacks and how to get it, if it cannot run
 * @param blasProblem the same for cuBLAS, which only the overlap form on CUDA needs
 */
public record Devices(
        int cores, long heapBytes, List<Card> cards, Optional<String> cudaProblem, Optional<String> blasProblem) {

    /** One card, with its compute capability as in "9.0". */
    public record Card(String name, String capability, int multiprocessors, long bytes) {}

    /** Looks at the machine, which starts the CUDA driver if there is one. */
    public static Devices find() {
        List<Card> cards = CudaProvider.cards().stream()
                .map(card -> new Card(card.name(), card.capability(), card.multiprocessors(), card.bytes()))
                .toList();
        Runtime runtime = Runtime.getRuntime();
        return new Devices(
                runtime.availableProcessors(),
                runtime.maxMemory(),
                cards,
                CudaProvider.problem(),
                CudaProvider.blasProblem());
    }
}
