package sigmapi.model;

/**
 * The settings that made a model, and how far its training went. Nothing here depends on the backend.
 *
 * @param lambda λ, or 0 where α and d were given
 * @param seed the seed of randomly drawn sets
 * @param steps the learning steps taken, clean ones included
 * @param converged whether the rule came to its own end
 */
public record Provenance(
        Rule rule, Start start, double lambda, double margin, int maxEpochs, long seed, long steps, boolean converged) {

    /** The same settings, after this many steps. */
    public Provenance after(long stepsTaken, boolean ended) {
        return new Provenance(rule, start, lambda, margin, maxEpochs, seed, stepsTaken, ended);
    }
}
