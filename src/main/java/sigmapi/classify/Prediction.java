package sigmapi.classify;

/**
 * The label that a network gives one input.
 *
 * @param confidence from 0, where the runner-up does as well, to 1. It ranks predictions, and is no probability.
 */
public record Prediction(String label, double confidence) {}
