package sigmapi;

import java.nio.LongBuffer;
import sigmapi.model.BadInputException;
import sigmapi.model.Checkpoint;
import sigmapi.model.Model;
import sigmapi.model.Numbers;
import sigmapi.model.Provenance;
import sigmapi.model.Start;
import sigmapi.model.Weights;

/** Makes sure that a checkpoint lies on the way of the training that is asked for. */
final class Resumption {
    private Resumption() {}

    /** Refuses whatever would have changed a step up to the checkpoint. The epoch limit need only reach that far. */
    static void requireSameRun(Model start, Checkpoint checkpoint) {
        Model saved = checkpoint.model();
        Provenance now = start.provenance();
        Provenance then = saved.provenance();
        require(start.patterns().equals(saved.patterns()), "other patterns, or another order of them");
        require(start.names().leftOut().equals(saved.names().leftOut()), "other patterns left out");
        require(now.rule() == then.rule(), "another rule");
        require(start.network().topology().equals(saved.network().topology()), "other sets, order or sizes");
        require(now.lambda() == then.lambda(), "lambda " + then.lambda() + ", not " + now.lambda());
        require(start.network().dilation().equals(saved.network().dilation()), "another dilation");
        require(now.margin() == then.margin(), "margin " + then.margin() + ", not " + now.margin());
        require(
                now.start() == then.start() && startDigest(start) == checkpoint.startDigest(),
                "other starting weights");
        if (checkpoint.steps() > (long) now.maxEpochs() * start.patterns().count()) {
            throw new BadInputException("the checkpoint is past the limit of " + now.maxEpochs()
                    + " epochs: give a higher limit, such as its own " + then.maxEpochs());
        }
    }

    /** Reads all starting weights if they were given. The others follow from the patterns. */
    static long startDigest(Model start) {
        if (start.provenance().start() != Start.GIVEN) {
            return 0;
        }
        if (start.network().weights() instanceof Weights.Sums sums) {
            long digest = sums.hebbCount();
            for (LongBuffer words = sums.basis().words(); words.hasRemaining(); ) {
                digest = Checkpoint.digest(digest, words.get());
            }
            return digest(digest, sums.errorSums());
        }
        return digest(0, ((Weights.Explicit) start.network().weights()).values());
    }

    private static long digest(long before, Numbers numbers) {
        long[] digest = {before};
        numbers.forEach(value -> digest[0] = Checkpoint.digest(digest[0], Double.doubleToLongBits(value + 0.0)));
        return digest[0];
    }

    private static void require(boolean same, String difference) {
        if (!same) {
            throw new BadInputException("the checkpoint was made with " + difference
                    + ": resume with the patterns and settings of its run, or start afresh");
        }
    }
}
