package sigmapi.study;

import java.util.List;
import sigmapi.model.BadInputException;
import sigmapi.model.Require;

/**
 * How every cell of a study is measured.
 *
 * @param seeds the trials of each cell
 * @param seed what the seeds of all trials are drawn from
 * @param noise the levels at which recall is measured, which may be none
 * @param probes the noisy copies that a trial recalls at each level
 */
public record Sampling(int seeds, long seed, List<Double> noise, int probes, int maxEpochs) {
    private static final int MOST_PROBES = 1_000_000;

    public Sampling {
        if (seeds < 1) {
            throw new BadInputException("the grid is empty, as it has " + seeds + " seeds: give 1 or more");
        }
        noise.forEach(level -> Require.share("the noise", level));
        noise = noise.isEmpty() ? List.of() : Axis.rising("noise", noise);
        if (probes < 1 || (long) probes * noise.size() > MOST_PROBES) {
            throw new BadInputException("there are " + probes + " probes at each noise level: give 1 or more, and at"
                    + " most " + MOST_PROBES + " over all levels");
        }
        Require.fromOne("the epoch limit", maxEpochs);
    }
}
