package playmark.grader.app.cli;

import java.util.Set;
import picocli.CommandLine;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.InputException;

/** Which commands a student kit offers. */
final class KitCommandList {
    private static final Set<String> FOR_STUDENTS = Set.of("play", "grade", "pack", "update-kit", "trace", "lint");

    private KitCommandList() {}

    /** In a kit, takes staff's commands out of the help, and refuses one before its options are asked for. */
    static CommandLine restrict(CommandLine playmark, String[] args) {
        if (UnpackedKit.current().isPresent()) {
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

    static UnpackedKit requireKit(String command) {
        return UnpackedKit.current()
                .orElseThrow(() -> new InputException(command + " works in a student kit, through the kit's own"
                        + " launcher. 'playmark publish student-kit' makes one."));
    }
}
