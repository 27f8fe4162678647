package playmark.grader.lint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Deadline;
import playmark.grader.assignment.Suite;
import playmark.grader.catalogue.Catalogue;
import playmark.grader.grading.Solutions;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.input.YamlNode;
import playmark.grader.intake.Intake;
import playmark.grader.judge.Judge;
import playmark.grader.policy.Deadlines;
import playmark.grader.policy.Place;
import playmark.grader.scenario.LevelFolder;
import playmark.grader.scenario.Scenario;
import playmark.grader.scenario.ScenarioReader;
import playmark.grader.scenario.ScenarioWriter;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;
import playmark.skeleton.BadLevelException;
import playmark.text.Spelling;

/** Checks level, scenario and assignment files, and collects one problem from each bad one. */
public final class Linter {
    private final @Nullable String chosen;
    private final Map<Optional<String>, Assignment> assignments = new HashMap<>();
    private final List<String> games = Game.all().stream().map(Game::id).toList();
    private final Set<Path> checked = new LinkedHashSet<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<Path> catalogues = new HashSet<>();
    private final Map<Assignment, List<Scenario>> toPlay = new LinkedHashMap<>();

    /**
     * With no chosen assignment, a file belongs to the one whose folder holds it, or else to the game that a folder
     * above it is named after, or else to the default.
     */
    public Linter(@Nullable String chosenAssignment) {
        this.chosen = chosenAssignment;
    }

    /** Checks a file, or every file of a known kind below a folder. */
    public void lint(Path path) {
        if (!Files.exists(path)) {
            throw new InputException(TextFile.name(path) + ": no such file or folder");
        }
        if (!Files.isDirectory(path)) {
            check(path, true);
            return;
        }
        try (Stream<Path> walk = Files.walk(path)) {
            walk.filter(Files::isRegularFile)
                    .sorted()
                    .forEach(file -> attempt(() -> {
                        if (isKnown(file)) {
                            check(file, false);
                        }
                    }));
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(TextFile.name(path) + ": cannot be listed: " + e.getMessage());
        }
    }

    /** Plays the scenarios that were checked on their reference. With none to play, it starts no worker. */
    public void playOnReference(Workers workers) {
        toPlay.forEach((assignment, scenarios) -> attempt(() -> {
            Program reference = Solutions.build(workers.started(), assignment.requireReference());
            for (Scenario scenario : scenarios) {
                Limits limits = assignment.limitsFor(scenario.rule() != null);
                Trace trace = workers.replay(reference, limits, List.of(scenario.script()))
                        .get(0);
                Judge.judge(scenario, trace)
                        .ifPresent(failure -> problems.add(failure.onReference(TextFile.name(scenario.file()))));
            }
        }));
        toPlay.clear();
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
                        ? !assignment.isSolutionFile(file) || isCatalogued(file, assignment)
                        : assignment.game().isLevelFile(name) || isMisnamedLevel(file, assignment.game()));
    }

    /** Whether a file lies among levels, is no note about them, and has a name that the game's loader refuses. */
    private static boolean isMisnamedLevel(Path file, Game game) {
        return !file.toString().endsWith(".md")
                && refusalOfName(file, game).isPresent()
                && !LevelFolder.names(file.toAbsolutePath().resolveSibling("."), game)
                        .isEmpty();
    }

    /** What the loader holds against a file's name: a complaint that it does not make of the same text well named. */
    private static Optional<BadLevelException> refusalOfName(Path file, Game game) {
        Optional<String> anyway = refusal(game.levelFileName(0), "", game).map(BadLevelException::reason);
        return refusal(TextFile.name(file), "", game).filter(bad -> !anyway.equals(Optional.of(bad.reason())));
    }

    private static Optional<BadLevelException> refusal(String name, String text, Game game) {
        try {
            game.checkLevel(name, text);
            return Optional.empty();
        } catch (BadLevelException bad) {
            return Optional.of(bad);
        }
    }

    private void check(Path file, boolean named) {
        if (!checked.add(file.toAbsolutePath().normalize())) {
            return;
        }
        attempt(() -> {
            if (file.endsWith(Assignment.FILE_NAME)) {
                Assignment assignment = AssignmentReader.read(file);
                checkCatalogue(assignment);
                checkCollections(assignment);
            } else if (Suite.isYaml(file) && isCatalogued(file, assignmentOf(file))) {
                checkCatalogue(assignmentOf(file));
            } else if (Suite.isYaml(file)) {
                checkScenario(file, assignmentOf(file), named);
            } else {
                checkLevel(file, assignmentOf(file));
            }
        });
    }

    private void checkCollections(Assignment assignment) {
        checkDeadline(assignment.deadline(), assignment);
        assignment.milestones().forEach(milestone -> checkDeadline(milestone.deadline(), assignment));
        Suite suite = Suite.read(assignment);
        suite.assignment().milestones().stream()
                .filter(milestone -> milestone.points() != null)
                .forEach(milestone -> attempt(() -> suite.forMilestone(milestone.id())));
    }

    private void checkDeadline(@Nullable Deadline deadline, Assignment assignment) {
        if (deadline != null) {
            attempt(() ->
                    Deadlines.check(deadline.text(), new Place(TextFile.name(assignment.file()), deadline.line())));
        }
    }

    private void checkScenario(Path file, Assignment assignment, boolean named) {
        Scenario scenario = new ScenarioReader(assignment.defaults()).read(file, TextFile.name(file));
        boolean graded = scenario.rule() != null || !isGame(file, assignment);
        // A folder of levels is checked without compiling anything, though a playthrough lies in it.
        if (assignment.reference() != null && !scenario.expectations().isEmpty() && (graded || named)) {
            toPlay.computeIfAbsent(assignment, key -> new ArrayList<>()).add(scenario);
        }
        if (graded) {
            Suite.requireGradable(scenario, assignment);
        }
    }

    /** Whether a file is a saved game, or a playthrough that is kept with its levels outside the suite. */
    private static boolean isGame(Path file, Assignment assignment) {
        Path path = file.toAbsolutePath().normalize();
        return path.endsWith(ScenarioWriter.LAST_GAME)
                || (!path.startsWith(assignment.folder())
                        && (path.startsWith(assignment
                                        .defaults()
                                        .levels()
                                        .toAbsolutePath()
                                        .normalize())
                                || !LevelFolder.names(path.resolveSibling("."), assignment.game())
                                        .isEmpty()));
    }

    private static boolean isCatalogued(Path file, Assignment assignment) {
        Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
        Path reference = assignment.reference();
        return reference != null
                && (folder.equals(reference.resolve("mistakes")) || folder.equals(reference.resolve("orders")));
    }

    private void checkCatalogue(Assignment assignment) {
        Path reference = assignment.reference();
        if (reference == null || !catalogues.add(reference)) {
            return;
        }
        attempt(() -> {
            Catalogue catalogue = Catalogue.read(reference);
            Catalogue.citedRules(reference).forEach(rule -> checkCited(rule, assignment));
            Map<String, String> sources = Intake.read(reference).main();
            catalogue.orders().forEach(order -> attempt(() -> order.applyTo(sources)));
            catalogue
                    .mistakes()
                    .forEach(mistake -> attempt(() -> mistake.variant().applyTo(sources)));
        });
    }

    /** The handout decides, since a course may leave a rule ungraded and still keep the whole catalogue. */
    private void checkCited(YamlNode rule, Assignment assignment) {
        Set<String> known = assignment.handout().rules().keySet();
        String id = rule.text().strip();
        if (!known.contains(id)) {
            problems.add(String.valueOf(
                    rule.problem(Spelling.unknown("rule", id, known)).getMessage()));
        }
    }

    /** The name comes first, since a file of another kind may not even be text. */
    private void checkLevel(Path file, Assignment assignment) {
        Game game = assignment.game();
        refusalOfName(file, game)
                .or(() -> refusal(TextFile.name(file), TextFile.read(file), game))
                .ifPresent(bad -> problems.add(String.valueOf(bad.getMessage())));
    }

    private Assignment assignmentOf(Path file) {
        Optional<String> name = Optional.ofNullable(chosen)
                .or(() -> Assignments.around(file).map(Path::toString))
                .or(() -> gameAbove(file));
        return assignments.computeIfAbsent(name, key -> Assignments.find(key.orElse(null)));
    }

    private Optional<String> gameAbove(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(games::contains)
                .findFirst();
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException bad) {
            problems.add(String.valueOf(bad.getMessage()));
        }
    }
}
