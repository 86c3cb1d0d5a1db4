package sigmapi.study;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sigmapi.Trainer;
import sigmapi.generate.Recipe;
import sigmapi.model.Patterns;
import sigmapi.model.Rule;

/** The ready-made studies. docs/studies.md gives the reasons for their designs. */
public final class Studies {
    /** The loads t/n at which the textbook gives the pairwise Hebb rule's share of unstable bits, with that share. */
    public static final List<Published> TEXTBOOK = List.of(
            new Published(0.105, 0.001),
            new Published(0.138, 0.0036),
            new Published(0.185, 0.01),
            new Published(0.37, 0.05),
            new Published(0.61, 0.1));

    /** The capacity study's table at those loads. */
    public static final String TEXTBOOK_TABLE = "textbook-size-2";

    private static final int TEXTBOOK_NEURONS = 1000;
    private static final int THESIS_NEURONS = 40;
    private static final List<Double> THESIS_LAMBDAS = List.of(0.0, 0.25, 0.5, 1.0, 2.0);
    private static final List<Double> PLAIN = List.of(0.0);
    private static final Learner HEBB = Learner.of(Rule.HEBB);
    private static final Learner PERCEPTRON = Learner.of(Rule.PERCEPTRON);

    /** A figure from the literature. */
    public record Published(double load, double unstableBits) {}

    private Studies() {}

    /** How a kind of study is measured unless the user says otherwise. */
    public static Sampling usualSampling(Study.Kind kind) {
        List<Double> noise =
                switch (kind) {
                    case THESIS, GRID -> List.of(0.05, 0.1, 0.2);
                    case CAPACITY -> List.of();
                    case BASINS -> List.of(0.0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4);
                };
        return new Sampling(10, Trainer.DEFAULT_SEED, noise, 50, Trainer.DEFAULT_MAX_EPOCHS);
    }

    /** A reconstruction of the thesis's ten tables, of which only the titles survive. */
    public static Study thesis(Patterns alphabet, Sampling sampling) {
        List<Grid> grids = new ArrayList<>();
        for (int size : List.of(3, 4)) {
            List<Integer> loads = size == 3 ? List.of(20, 40, 80, 160) : List.of(40, 80, 160, 320);
            grids.add(thesisGrid("black-dominated", random(THESIS_NEURONS, 0.75), size, loads));
            grids.add(thesisGrid("white-dominated", random(THESIS_NEURONS, 0.25), size, loads));
            grids.add(thesisGrid("uncorrelated", random(THESIS_NEURONS, 0.5), size, loads));
            grids.add(letters("alphabet", Source.firstOf(alphabet, alphabet.count()), size));
            grids.add(letters("half alphabet", Source.firstOf(alphabet, alphabet.count() / 2), size));
        }
        return new Study(Study.Kind.THESIS, grids, sampling, Optional.of(alphabet));
    }

    /** Stable bits and patterns against load, for each rule and for sets of sizes 2, 3 and 4. */
    public static Study capacity(Sampling sampling) {
        List<Integer> published = TEXTBOOK.stream()
                .map(figure -> (int) Math.round(figure.load() * TEXTBOOK_NEURONS))
                .toList();
        List<Learner> anySize = List.of(HEBB, PERCEPTRON);
        List<Learner> pairwise = List.of(HEBB, Learner.of(Rule.STORKEY), Learner.of(Rule.PROJECTION), PERCEPTRON);
        List<Integer> pairs = List.of(5, 10, 15, 20, 30, 40, 50, 60, 80, 90, 98, 100, 120, 130, 140, 150, 170, 200);
        List<Integer> triples = List.of(10, 20, 30, 40, 60, 80, 110, 140, 170, 200, 230, 260, 300);
        List<Integer> quadruples = List.of(50, 100, 150, 200, 300, 400, 500, 650, 800);
        List<Grid> grids = List.of(
                Axes.grid("textbook", random(TEXTBOOK_NEURONS, 0.5), List.of(2), published, PLAIN, List.of(HEBB)),
                Axes.grid("uncorrelated", random(100, 0.5), List.of(2), pairs, PLAIN, pairwise),
                Axes.grid("uncorrelated", random(24, 0.5), List.of(3), triples, PLAIN, anySize),
                Axes.grid("uncorrelated", random(24, 0.5), List.of(4), quadruples, PLAIN, anySize));
        return new Study(Study.Kind.CAPACITY, grids, sampling, Optional.empty());
    }

    private static Source random(int neurons, double bias) {
        return Source.generated(Recipe.independent(neurons, bias));
    }

    /** The load varies by taking a third, two thirds and all of the letters. */
    private static Grid letters(String name, Source source, int size) {
        int all = source.leading();
        return thesisGrid(name, source, size, List.of((all + 1) / 3, (2 * all + 1) / 3, all));
    }

    private static Grid thesisGrid(String name, Source source, int size, List<Integer> loads) {
        List<Learner> learners = List.of(HEBB, PERCEPTRON, new Learner(Rule.PERCEPTRON, true, 0));
        return Axes.grid(name, source, List.of(size), loads, THESIS_LAMBDAS, learners);
    }
}
