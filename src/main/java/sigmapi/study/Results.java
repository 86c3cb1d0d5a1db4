package sigmapi.study;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The finished trials of a study, and those that are still missing. */
public final class Results {
    private final Study study;
    private final Map<Cell, SortedMap<Integer, Outcome>> byCell = new HashMap<>();
    private final List<Trial> missing = new ArrayList<>();

    /** Takes the outcomes by the numbers of their trials. */
    public Results(Study study, Map<Integer, Outcome> outcomes) {
        this.study = study;
        for (Trial trial : study.trials()) {
            Outcome outcome = outcomes.get(trial.number());
            if (outcome == null) {
                missing.add(trial);
            } else {
                byCell.computeIfAbsent(trial.cell(), cell -> new TreeMap<>()).put(trial.repeat(), outcome);
            }
        }
    }

    public Study study() {
        return study;
    }

    /** A cell's outcomes, by repeat. */
    public SortedMap<Integer, Outcome> of(Cell cell) {
        return Collections.unmodifiableSortedMap(byCell.getOrDefault(cell, Collections.emptySortedMap()));
    }

    public int finished() {
        return byCell.values().stream().mapToInt(Map::size).sum();
    }

    public List<Trial> missing() {
        return Collections.unmodifiableList(missing);
    }
}
