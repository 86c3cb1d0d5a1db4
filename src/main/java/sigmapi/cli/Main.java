package sigmapi.cli;

import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point: it picks the command, runs it, and turns every failure into one line and an exit status. */
@Command(
        name = "sigmapi",
        description = "Stores binary patterns in higher-order Hopfield networks and restores them from noise.",
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "%nExamples:",
            "  sigmapi demo",
            "  sigmapi train examples/alphabet.txt -o alphabet.sigmapi --margin 1",
            "  sigmapi recall alphabet.sigmapi examples/alphabet.txt --noise 0.1",
            "  sigmapi train --help",
            "%nExit status: 0 done, 1 internal or device failure, 2 bad input or usage,",
            "3 not converged (the model is saved), 4 verify found a difference."
        })
public final class Main {
    /** Every command, in the order of the help. */
    private static final List<Class<? extends Subcommand>> COMMANDS = List.of(
            DemoCommand.class,
            TrainCommand.class,
            RecallCommand.class,
            ClassifyCommand.class,
            MinimizeCommand.class,
            ConvertCommand.class,
            ExportCommand.class,
            InfoCommand.class,
            DevicesCommand.class,
            VerifyCommand.class,
            GenerateCommand.class,
            StudyCommand.class,
            BenchCommand.class,
            CompletionCommand.class);

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private Main() {}

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        System.exit(run(Terminal.system(), arguments));
    }

    static int run(Terminal terminal, String... arguments) {
        try {
            return execute(terminal, arguments);
        } catch (RuntimeException | Error failure) {
            return Failures.report(failure, terminal);
        }
    }

    private static int execute(Terminal terminal, String... arguments) {
        if (arguments.length > 0 && arguments[0].equals("help")) {
            return arguments.length == 1 ? execute(terminal, "--help") : execute(terminal, arguments[1], "--help");
        }
        CommandLine line = commandLine(arguments.length == 0 ? "" : arguments[0]);
        CommandLine.ParseResult parsed = line.parseArgs(arguments);
        CommandLine.ParseResult command = parsed.hasSubcommand() ? parsed.subcommand() : parsed;
        if (parsed.isVersionHelpRequested()) {
            String release = Main.class.getPackage().getImplementationVersion();
            terminal.print("sigmapi " + Objects.requireNonNullElse(release, "(not built as a jar)"));
            return Exit.DONE;
        }
        if (parsed.isUsageHelpRequested() || command.isUsageHelpRequested()) {
            terminal.print(usage(command));
            return Exit.DONE;
        }
        if (command.commandSpec().userObject() instanceof Subcommand chosen) {
            return chosen.run(terminal);
        }
        terminal.note(usage(parsed));
        return Exit.BAD_INPUT;
    }

    /** Reading a command's annotations is slow, so only the one that will run is read, if the first word names it. */
    static CommandLine commandLine(String word) {
        List<Class<? extends Subcommand>> named = COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(word))
                .toList();
        CommandLine line = new CommandLine(new Main());
        (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
        return line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    }

    private static String usage(CommandLine.ParseResult command) {
        command.commandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        return command.commandSpec().commandLine().getUsageMessage().stripTrailing();
    }
}
