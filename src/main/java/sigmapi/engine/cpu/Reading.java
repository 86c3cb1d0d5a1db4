package sigmapi.engine.cpu;

/** What a {@link Pass} found: the fields and the energy at the dilated state y. */
final class Reading {
    final double[] y;
    final double[] fields;
    final double energy;

    /** Turns the shares into the fields, in place. */
    Reading(double[] y, double[] shares, double sumOfTerms) {
        for (int j = 0; j < y.length; j++) {
            shares[j] = shares[j] / y[j] + 0.0; // the sum turns -0 into 0
        }
        this.y = y;
        this.fields = shares;
        this.energy = 0 - sumOfTerms;
    }
}
