package sigmapi.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** Prints the script that completes commands and options in a shell. */
@Command(
        name = "completion",
        description = "Print a script that completes commands and options in bash and zsh.",
        footer = {"%nExamples:", "  source <(sigmapi completion)"})
final class CompletionCommand implements Subcommand {
    @Override
    public int run(Terminal terminal) {
        terminal.print(AutoComplete.bash("sigmapi", Main.commandLine("")));
        return Exit.DONE;
    }
}
