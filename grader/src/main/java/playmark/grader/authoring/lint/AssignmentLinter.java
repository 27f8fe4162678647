package playmark.grader.authoring.lint;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.WrittenDeadline;
import playmark.grader.assignment.scenario.LevelFolderReader;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.assignment.scenario.ScenarioWriter;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.assignment.variants.VariantCatalogue;
import playmark.grader.authoring.agreement.FigureAgreementCheck;
import playmark.grader.authoring.agreement.ReferenceReplayCheck;
import playmark.grader.base.dates.DeadlineSyntaxCheck;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.skeleton.BadLevelException;
import playmark.text.Spelling;

/** Checks level, scenario and assignment files, and collects one problem from each bad one. */
public final class AssignmentLinter {
    private final @Nullable String chosen;
    private final Map<Optional<String>, Assignment> assignments = new HashMap<>();
    private final List<String> games = Game.all().stream().map(Game::id).toList();
    private final Set<Path> checked = new LinkedHashSet<>();
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** By a reference's folder and then by a mistake's or an order's file, the edited sources. */
    private final Map<Path, Map<Path, Map<String, String>>> catalogues = new LinkedHashMap<>();

    private final Map<Assignment, List<Scenario>> toPlay = new LinkedHashMap<>();

    /**
     * With no chosen assignment, a file belongs to the one whose folder holds it, or else to the game that a folder
     * above it is named after, or else to the default.
     */
    public AssignmentLinter(@Nullable String chosenAssignment) {
        this.chosen = chosenAssignment;
    }

    /** Checks a file, or every file of a known kind below a folder. */
    public void lint(Path path) {
        if (!Files.exists(path)) {
            throw new InputException(path, "no such file or folder");
        }
        if (!Files.isDirectory(path)) {
            check(path, true);
            return;
        }
        try (Stream<Path> walk = Files.walk(path)) {
            for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
                attempt(() -> {
                    if (isKnown(file)) {
                        check(file, false);
                    }
                });
            }
        } catch (IOException | UncheckedIOException e) {
            throw new InputException(path, "cannot be listed: " + e.getMessage());
        }
    }

    /**
     * Plays the scenarios that were checked on their reference, and compiles the mistakes and orders that were. With
     * none of either, it starts no worker.
     */
    public void playOnReference(WorkerSet workers) {
        toPlay.forEach((assignment, scenarios) ->
                attempt(() -> problems.addAll(ReferenceReplayCheck.failures(assignment, scenarios, workers))));
        toPlay.clear();
        catalogues.forEach((reference, variants) -> attempt(() -> compile(reference, variants, workers)));
        catalogues.clear();
    }

    private void compile(Path reference, Map<Path, Map<String, String>> variants, WorkerSet workers) {
        List<Path> files = variants.keySet().stream().filter(checked::contains).toList();
        if (!files.isEmpty()) {
            // A fault of the reference's own is reported once, and not against every edit of it.
            PlayableSolutionBuilder.build(workers, reference);
        }
        for (Path file : files) {
            attempt(() -> PlayableSolutionBuilder.build(
                    workers,
                    TextFileReader.name(file) + ":1: with these edits",
                    Objects.requireNonNull(variants.get(file))));
        }
    }

    /** What deserves a look, and is no problem. */
    public List<String> warnings() {
        return List.copyOf(warnings);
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
                && (YamlNode.isYaml(file)
                        ? !assignment.isSolutionFile(file)
                                || isCatalogued(file, assignment)
                                || ReferenceSettingsCheck.readerOf(file, assignment)
                                        .isPresent()
                        : assignment.game().isLevelFile(name) || isMisnamedLevel(file, assignment.game()));
    }

    /** Whether a file lies among levels, is no note about them, and has a name that the game's loader refuses. */
    private static boolean isMisnamedLevel(Path file, Game game) {
        return !file.toString().endsWith(".md")
                && refusalOfName(file, game).isPresent()
                && !LevelFolderReader.names(file.toAbsolutePath().resolveSibling("."), game)
                        .isEmpty();
    }

    /** What the loader holds against a file's name: a complaint that it does not make of the same text well named. */
    private static Optional<BadLevelException> refusalOfName(Path file, Game game) {
        Optional<String> anyway = refusal(game.levelFileName(0), "", game).map(BadLevelException::reason);
        return refusal(TextFileReader.name(file), "", game).filter(bad -> !anyway.equals(Optional.of(bad.reason())));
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
        if (!checked.add(absolute(file))) {
            return;
        }
        attempt(() -> {
            if (file.endsWith(Assignment.FILE_NAME)) {
                Assignment assignment = AssignmentReader.read(file);
                warnings.addAll(HandoutPointsCheck.warnings(assignment));
                problems.addAll(FigureAgreementCheck.problems(assignment));
                checkCatalogue(assignment);
                checkMilestonesAreComplete(assignment);
                checkDeadlinesAndMilestones(assignment);
            } else if (YamlNode.isYaml(file) && isCatalogued(file, assignmentOf(file))) {
                checkCatalogue(assignmentOf(file));
            } else if (YamlNode.isYaml(file)) {
                ReferenceSettingsCheck.readerOf(file, assignmentOf(file))
                        .orElse(() -> checkNamingTheDefault(file, assignment -> checkScenario(file, assignment, named)))
                        .run();
            } else {
                checkNamingTheDefault(file, assignment -> checkLevel(file, assignment));
            }
        });
    }

    /** If nothing said which assignment a file belongs to, its problem says which was taken. */
    private void checkNamingTheDefault(Path file, Consumer<Assignment> check) {
        Assignment assignment = assignmentOf(file);
        try {
            check.accept(assignment);
        } catch (InputException bad) {
            throw nameOfAssignment(file).isPresent()
                    ? bad
                    : new InputException(AssignmentFinder.readByDefault(bad.getMessage(), assignment));
        }
    }

    private void checkDeadlinesAndMilestones(Assignment assignment) {
        checkDeadline(assignment.deadline(), assignment);
        assignment.milestones().forEach(milestone -> checkDeadline(milestone.deadline(), assignment));
        ScenarioSuite suite = ScenarioSuite.read(assignment);
        suite.assignment().milestones().stream()
                .filter(milestone -> milestone.points() != null)
                .forEach(milestone -> attempt(() -> suite.forMilestone(milestone.id())));
    }

    /** A rule that no milestone lists would be missing from every student's plan of work. */
    private void checkMilestonesAreComplete(Assignment assignment) {
        List<String> unlisted = new ArrayList<>(assignment.rules().keySet());
        assignment.milestones().forEach(milestone -> unlisted.removeAll(milestone.rules()));
        if (!assignment.milestones().isEmpty() && !unlisted.isEmpty()) {
            problems.add(YamlNode.read(assignment.file())
                    .get("milestones")
                    .problem("no milestone lists " + String.join(", ", unlisted)
                            + "; add each to the one by which it should work")
                    .getMessage());
        }
    }

    private void checkDeadline(@Nullable WrittenDeadline deadline, Assignment assignment) {
        if (deadline != null) {
            attempt(() -> DeadlineSyntaxCheck.check(
                    deadline.text(), new FileLine(TextFileReader.name(assignment.file()), deadline.line())));
        }
    }

    private void checkScenario(Path file, Assignment assignment, boolean named) {
        Scenario scenario = new ScenarioReader(assignment.defaults()).read(file, TextFileReader.name(file));
        boolean graded = scenario.rule() != null || !isGame(file, assignment);
        // A folder of levels is checked without compiling anything, though a playthrough lies in it.
        if (assignment.reference() != null && !scenario.expectations().isEmpty() && (graded || named)) {
            toPlay.computeIfAbsent(assignment, key -> new ArrayList<>()).add(scenario);
        }
        if (graded) {
            ScenarioSuite.requireGradable(scenario, assignment);
        }
    }

    /** Whether a file is a saved game, or a playthrough that is kept with its levels outside the suite. */
    private static boolean isGame(Path file, Assignment assignment) {
        Path path = absolute(file);
        boolean withLevels = path.endsWith("playthrough.yaml")
                || path.startsWith(absolute(assignment.defaults().levels()))
                || !LevelFolderReader.names(path.resolveSibling("."), assignment.game())
                        .isEmpty();
        return path.endsWith(ScenarioWriter.LAST_GAME) || (withLevels && !path.startsWith(assignment.folder()));
    }

    private static boolean isCatalogued(Path file, Assignment assignment) {
        Path folder = file.toAbsolutePath().resolveSibling(".").normalize();
        Path reference = assignment.reference();
        return reference != null
                && (folder.equals(reference.resolve("mistakes")) || folder.equals(reference.resolve("orders")));
    }

    private void checkCatalogue(Assignment assignment) {
        Path reference = assignment.reference();
        if (reference == null || catalogues.containsKey(reference)) {
            return;
        }
        Map<Path, Map<String, String>> variants = new LinkedHashMap<>();
        catalogues.put(reference, variants);
        attempt(() -> {
            Map<String, String> sources = SubmissionReader.read(reference).main();
            for (Path file : VariantCatalogue.orderFiles(reference, assignment.figures())) {
                attempt(() -> variants.put(
                        absolute(file),
                        VariantCatalogue.order(file, assignment.figures()).applyTo(sources)));
            }
            for (Path file : VariantCatalogue.mistakeFiles(reference, assignment.figures())) {
                attempt(() -> {
                    ReferenceVariant variant =
                            VariantCatalogue.mistake(file, assignment.figures()).variant();
                    VariantCatalogue.citedRules(file).forEach(rule -> checkCited(rule, assignment));
                    variants.put(absolute(file), variant.applyTo(sources));
                });
            }
        });
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** The handout decides, since a course may leave a rule ungraded and still keep the whole catalogue. */
    private void checkCited(YamlNode rule, Assignment assignment) {
        Set<String> known = assignment.handout().rules().keySet();
        if (!known.contains(rule.words())) {
            problems.add(
                    rule.problem(Spelling.unknown("rule", rule.words(), known)).getMessage());
        }
    }

    /** The name comes first, since a file of another kind may not even be text. */
    private void checkLevel(Path file, Assignment assignment) {
        Game game = assignment.game();
        refusalOfName(file, game)
                .or(() -> refusal(TextFileReader.name(file), TextFileReader.read(file), game))
                .ifPresent(bad -> {
                    throw new InputException(String.valueOf(bad.getMessage()));
                });
    }

    private Assignment assignmentOf(Path file) {
        return assignments.computeIfAbsent(nameOfAssignment(file), key -> AssignmentFinder.find(key.orElse(null)));
    }

    private Optional<String> nameOfAssignment(Path file) {
        return Optional.ofNullable(chosen)
                .or(() -> AssignmentFinder.around(file).map(Path::toString))
                .or(() -> gameAbove(file));
    }

    private Optional<String> gameAbove(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent)
                .map(folder -> String.valueOf(folder.getFileName()))
                .filter(games::contains)
                .findFirst();
    }

    private void attempt(Runnable step) {
        InputException.collect(problems, step);
    }
}
