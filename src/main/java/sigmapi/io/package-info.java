/**
 * Files: {@link sigmapi.io.PatternFile} for patterns, {@link sigmapi.io.SetsFile} for sets with weights, and {@link
 * sigmapi.io.ModelFile} for models. A file that cannot be opened or understood is a {@link
 * sigmapi.model.BadInputException}; a failure in the middle of writing is an {@link java.io.UncheckedIOException}.
 */
package sigmapi.io;
