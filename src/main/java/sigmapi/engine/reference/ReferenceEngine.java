package sigmapi.engine.reference;

import java.util.stream.IntStream;
import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Lesson;
import sigmapi.engine.Settled;
import sigmapi.engine.Sweeps;
import sigmapi.model.Network;
import sigmapi.model.Patterns;

/** The perceptron rule and recall, over either form of the weights. */
abstract class ReferenceEngine implements Engine {
    final Network network;
    final Lesson lesson;

    ReferenceEngine(Network network, Lesson lesson) {
        this.network = network;
        this.lesson = lesson;
    }

    /** Every A_j at the dilated state y. */
    abstract double[] fieldsAt(double[] y);

    /** E at the dilated state y. */
    abstract double energyAt(double[] y);

    /** Applies the errors e of a step on the lesson's pattern s, whose dilated state is y. */
    abstract void correct(int s, double[] e, double[] y);

    @Override
    public int[] learn(int first, int steps) {
        int[] wrong = new int[steps];
        for (int step = 0; step < steps; step++) {
            int s = (first + step) % lesson.patterns().count();
            int[] x = lesson.patterns().row(s);
            double[] y = network.dilation().y(x);
            double[] fields = fieldsAt(y);
            double[] e = new double[x.length];
            for (int j = 0; j < x.length; j++) {
                e[j] = lesson.error(s, x[j], fields[j]);
                wrong[step] += e[j] == 0 ? 0 : 1;
            }
            correct(s, e, y);
        }
        return wrong;
    }

    @Override
    public double[][] fields(Patterns states) {
        return IntStream.range(0, states.count())
                .mapToObj(s -> fieldsAt(network.dilation().y(states.row(s))))
                .toArray(double[][]::new);
    }

    @Override
    public double[] energies(Patterns states) {
        return IntStream.range(0, states.count())
                .mapToDouble(s -> energyAt(network.dilation().y(states.row(s))))
                .toArray();
    }

    @Override
    public Settled recall(Patterns probes, Course course) {
        return new Sweeps(network, course).run(probes, x -> new LiteralWalker(this, x), false);
    }

    @Override
    public void close() {
        // The heap holds everything.
    }
}
