package sigmapi.study;

import java.util.List;
import sigmapi.Trainer;
import sigmapi.model.BadInputException;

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
        noise = noise.isEmpty() ? List.of() : Axis.fromZero("noise", noise, 1);
        if (probes < 1 || (long) probes * noise.size() > MOST_PROBES) {
            throw new BadInputException("there are " + probes + " probes at each noise level: give 1 or more, and at"
                    + " most " + MOST_PROBES + " over all levels");
        }
        new Trainer().maxEpochs(maxEpochs); // refuses a bad limit before any trial is set up
    }
}
