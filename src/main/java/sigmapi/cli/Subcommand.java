package sigmapi.cli;

/** One command. Picocli fills its annotated fields, and {@link Main} lists and runs it. */
interface Subcommand {
    /** Does the work and returns an {@link Exit} status. Failures are thrown, and {@link Failures} words them. */
    int run(Terminal terminal);
}
