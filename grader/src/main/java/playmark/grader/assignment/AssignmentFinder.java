package playmark.grader.assignment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.text.Spelling;

/** Finds the assignment that a command line means. */
public final class AssignmentFinder {
    private AssignmentFinder() {}

    /** Reads an assignment given by a game's name, a folder or a file. With none, it is the kit's or the first game's. */
    public static Assignment find(@Nullable String gameOrPath) {
        String wanted = gameOrPath != null ? gameOrPath : Game.all().get(0).id();
        Optional<UnpackedKit> kit = UnpackedKit.current();
        if (kit.isPresent() && wanted.equals(Game.all().get(0).id())) {
            return of(kit.get());
        }
        if (bundled().contains(wanted)) {
            return AssignmentReader.read(bundledFolder().resolve(wanted).resolve(Assignment.FILE_NAME));
        }
        Path path = Path.of(wanted);
        if (!Files.exists(path)) {
            throw new InputException(
                    Spelling.unknown("assignment", wanted, bundled()) + " (a folder of your own also works)");
        }
        return AssignmentReader.read(Files.isDirectory(path) ? path.resolve(Assignment.FILE_NAME) : path);
    }

    /** Reads the part of an assignment that a student's kit has. */
    public static Assignment of(UnpackedKit kit) {
        if (Files.exists(kit.root().resolve(UnpackedKit.UPDATING))) {
            throw new InputException("An update of this kit was interrupted. Run 'playmark update-kit KIT.zip' again.");
        }
        return AssignmentReader.read(kit.root().resolve(UnpackedKit.ASSIGNMENT).resolve(Assignment.FILE_NAME));
    }

    /** The file of the assignment whose folder holds a path, if there is one. */
    public static Optional<Path> around(Path path) {
        return Stream.iterate(path.toAbsolutePath().normalize(), Objects::nonNull, Path::getParent)
                .map(folder -> folder.resolve(Assignment.FILE_NAME))
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** A problem of a file that was read for the default assignment, since nothing said which it belongs to. */
    public static String readByDefault(String problem, Assignment assignment) {
        return problem + " (read as " + assignment.game().title() + "; add --assignment if it is for another)";
    }

    private static Path bundledFolder() {
        return InstallationPaths.home().resolve("test-scenarios");
    }

    private static List<String> bundled() {
        return FileTreeReader.list(bundledFolder()).stream()
                .filter(folder -> Files.exists(folder.resolve(Assignment.FILE_NAME)))
                .map(folder -> folder.getFileName().toString())
                .toList();
    }
}
