package sigmapi.verify;

import java.time.Duration;

/**
 * How long one side took.
 *
 * @param start setting up the starting weights, which is all that the Hebb rule does
 * @param learning taking the steps
 */
public record Timing(Duration start, Duration learning, long steps) {}
