package sigmapi.verify;

import sigmapi.engine.Course;
import sigmapi.engine.Engine;
import sigmapi.engine.Settled;
import sigmapi.model.Patterns;
import sigmapi.model.Weights;

/** Passes every call on and counts the steps. Tests override one method to plant a fault. */
class FaultyEngine implements Engine {
    final Engine sound;
    int steps;

    FaultyEngine(Engine sound) {
        this.sound = sound;
    }

    @Override
    public int[] learn(int first, int count) {
        int[] wrong = sound.learn(first, count);
        steps += wrong.length;
        return wrong;
    }

    @Override
    public double[][] fields(Patterns states) {
        return sound.fields(states);
    }

    @Override
    public double[] energies(Patterns states) {
        return sound.energies(states);
    }

    @Override
    public Settled recall(Patterns probes, Course course) {
        return sound.recall(probes, course);
    }

    @Override
    public Weights weights() {
        return sound.weights();
    }

    @Override
    public long bytes() {
        return sound.bytes();
    }

    @Override
    public void close() {
        sound.close();
    }
}
