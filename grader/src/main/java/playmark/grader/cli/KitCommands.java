package playmark.grader.cli;

import java.util.Set;
import picocli.CommandLine;
import playmark.grader.input.InputException;
import playmark.grader.install.Kit;

/** Which commands a student kit offers. */
final class KitCommands {
    private static final Set<String> FOR_STUDENTS = Set.of("play", "grade", "pack", "update-kit", "trace", "lint");

    private KitCommands() {}

    /** In a kit, takes staff's commands out of the help, and refuses one before its options are asked for. */
    static CommandLine restrict(CommandLine playmark, String[] args) {
        if (Kit.current().isPresent()) {
            playmark.getSubcommands().forEach((name, command) -> {
                if (!FOR_STUDENTS.contains(name)) {
                    if (args.length > 0 && args[0].equals(name)) {
                        throw new InputException(name + " is for course staff: it needs the whole assignment, which a"
                                + " kit does not have. Here you can play, grade, trace, lint, pack and update-kit.");
                    }
                    command.getCommandSpec().usageMessage().hidden(true);
                }
            });
        }
        return playmark;
    }

    static Kit requireKit(String command) {
        return Kit.current()
                .orElseThrow(() -> new InputException(command + " works in a student kit, through the kit's own"
                        + " launcher. 'playmark publish student-kit' makes one."));
    }
}
