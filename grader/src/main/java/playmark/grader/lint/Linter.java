package playmark.grader.lint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.scenario.ScenarioReader;
import playmark.skeleton.BadLevelException;

/** Checks level, scenario and assignment files, and collects one problem from each bad one. */
public final class Linter {
    private final @Nullable String chosen;
    private final Map<Optional<Path>, Assignment> assignments = new HashMap<>();
    private final Set<Path> checked = new LinkedHashSet<>();
    private final Set<String> problems = new LinkedHashSet<>();

    /** With no chosen assignment, a file belongs to the one whose folder holds it, or else to the default. */
    public Linter(@Nullable String chosenAssignment) {
        this.chosen = chosenAssignment;
    }

    /** Checks a file, or every file of a known kind below a folder. */
    public void lint(Path path) {
        if (!Files.exists(path)) {
            throw new InputException(TextFile.name(path) + ": no such file or folder");
        }
        if (!Files.isDirectory(path)) {
            check(path);
            return;
        }
        try (Stream<Path> walk = Files.walk(path)) {
            walk.filter(Files::isRegularFile)
                    .sorted()
                    .forEach(file -> attempt(() -> {
                        if (isKnown(file)) {
                            check(file);
                        }
                    }));
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(TextFile.name(path) + ": cannot be listed: " + e.getMessage());
        }
    }

    public int filesChecked() {
        return checked.size();
    }

    /** Each is {@code file:line: cause}. */
    public List<String> problems() {
        return List.copyOf(problems);
    }

    private boolean isKnown(Path file) {
        String name = file.getFileName().toString();
        if (name.equals(Assignment.FILE_NAME)) {
            return true;
        }
        Assignment assignment = assignmentOf(file);
        return !name.startsWith(".")
                && (Suite.isYaml(file)
                        ? !assignment.isSolutionFile(file)
                        : assignment.game().isLevelFile(name));
    }

    private void check(Path file) {
        if (!checked.add(file.toAbsolutePath().normalize())) {
            return;
        }
        attempt(() -> {
            if (file.endsWith(Assignment.FILE_NAME)) {
                Suite.read(AssignmentReader.read(file));
            } else if (Suite.isYaml(file)) {
                new ScenarioReader(assignmentOf(file).defaults()).read(file, TextFile.name(file));
            } else {
                checkLevel(file, assignmentOf(file));
            }
        });
    }

    private void checkLevel(Path file, Assignment assignment) {
        try {
            assignment.game().checkLevel(TextFile.name(file), TextFile.read(file));
        } catch (BadLevelException bad) {
            problems.add(String.valueOf(bad.getMessage()));
        }
    }

    private Assignment assignmentOf(Path file) {
        Optional<Path> own = chosen == null ? Assignments.around(file) : Optional.empty();
        return assignments.computeIfAbsent(
                own, key -> key.map(AssignmentReader::read).orElseGet(() -> Assignments.find(chosen)));
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException bad) {
            problems.add(String.valueOf(bad.getMessage()));
        }
    }
}
