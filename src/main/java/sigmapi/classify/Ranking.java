package sigmapi.classify;

/** The two labels of least cost, by their places, and how much less the first costs. */
record Ranking(int first, int second, double lead) {
    /** Of costs that lie within the tolerance, the earlier label wins, so that rounding decides nothing. */
    static Ranking of(double[] costs, double tolerance) {
        int first = least(costs, tolerance, -1);
        int second = least(costs, tolerance, first);
        double lead = costs[second] - costs[first];
        return new Ranking(first, second, lead > tolerance ? lead : 0);
    }

    private static int least(double[] costs, double tolerance, int except) {
        int least = except == 0 ? 1 : 0;
        for (int label = least + 1; label < costs.length; label++) {
            least = label != except && costs[label] < costs[least] - tolerance ? label : least;
        }
        return least;
    }
}
