package sigmapi;

import java.util.Optional;

/**
 * Where a network runs. Neither the backend nor the form is {@code AUTO}.
 *
 * @param whyNotCuda one line, present when the backend was left to choose and did not take CUDA
 */
public record Placement(Backend backend, Form form, Optional<String> whyNotCuda) {}
