package sigmapi.cli;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sigmapi.model.BadInputException;

/** The options that the user typed. One that silently did nothing could pass for part of the result. */
record Typed(CommandSpec command) {
    /** Those of these options that were typed. */
    List<String> among(String... options) {
        return Stream.of(options)
                .filter(command.commandLine().getParseResult()::hasMatchedOption)
                .toList();
    }

    /** Refuses any of these options, with a reason that is worded to follow its name. */
    void refuse(String reason, String... options) {
        among(options).stream().findFirst().ifPresent(option -> {
            throw new BadInputException(option + " " + reason);
        });
    }

    /** The same for all options of the mixin of this name. */
    void refuseMixin(String reason, String name) {
        List<OptionSpec> options =
                Objects.requireNonNull(command.mixins().get(name)).options();
        refuse(reason, options.stream().map(OptionSpec::longestName).toArray(String[]::new));
    }
}
