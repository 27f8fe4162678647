package playmark.grader.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.bless.BlessedScenarioFile;
import playmark.grader.authoring.bless.ScenarioBlesser;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "bless", description = "Fills in or corrects scenarios' expectations from the reference.")
final class BlessCommand extends AssignmentSubcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A scenario's file, or a folder of them.")
    private List<Path> files;

    @Option(names = "--yes", description = "Writes without asking.")
    private boolean yes;

    @Option(names = "--exact", description = "Passes over the tolerated orders, for a scenario that tests the order.")
    private boolean exact;

    @Override
    public Integer call() {
        List<BlessedScenarioFile> blessings = blessAll();
        for (BlessedScenarioFile blessing : blessings) {
            blessing.original().difference(blessing.text()).forEach(this::say);
            blessing.problems().forEach(this::say);
            blessing.warnings().forEach(this::warn);
        }
        List<BlessedScenarioFile> changed =
                blessings.stream().filter(BlessedScenarioFile::changes).toList();
        long stuck = blessings.stream()
                .filter(blessing -> !blessing.problems().isEmpty())
                .count();
        if (stuck > 0) {
            warn(Phrases.count(stuck, "file") + " left unchanged: mend what is listed, and bless again.");
        }
        if (changed.isEmpty()) {
            if (stuck == 0) {
                warn("Nothing to change.");
            }
        } else if (yes || agrees(changed.size())) {
            changed.forEach(blessing -> blessing.original().replaceWith(blessing.text()));
            warn(Phrases.count(changed.size(), "file") + " written.");
        } else {
            warn("Nothing was written. --yes writes these changes.");
            return ExitStatus.FINDINGS;
        }
        return stuck == 0 ? ExitStatus.DONE : ExitStatus.FINDINGS;
    }

    private List<BlessedScenarioFile> blessAll() {
        List<Path> distinct = files.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .flatMap(this::scenariosAt)
                .distinct()
                .toList();
        // One that cannot be read is refused before anything is compiled.
        distinct.forEach(TextFileReader::read);
        try (WorkerSet workers = new WorkerSet().started()) {
            Map<Optional<Path>, ScenarioBlesser> blessers = new HashMap<>();
            List<BlessedScenarioFile> blessings = new ArrayList<>();
            for (Path file : distinct) {
                Optional<Path> around = chosenAssignment == null ? AssignmentFinder.around(file) : Optional.empty();
                ScenarioBlesser blesser = blessers.computeIfAbsent(
                        around,
                        own -> new ScenarioBlesser(
                                own.map(AssignmentReader::read).orElseGet(this::assignment), workers));
                blessings.add(
                        chosenAssignment == null && around.isEmpty()
                                ? blessByDefault(blesser, file)
                                : blesser.bless(file, exact));
            }
            return blessings;
        }
    }

    /** Of a folder, only what its assignment takes for scenarios. */
    private Stream<Path> scenariosAt(Path path) {
        if (!Files.isDirectory(path)) {
            return Stream.of(path);
        }
        List<Path> found = AssignmentFinder.around(path)
                .map(file -> ScenarioSuite.scenarioFiles(AssignmentReader.read(file)).stream()
                        .filter(scenario -> scenario.startsWith(path)))
                .orElseGet(() -> FileTreeReader.read(path, name -> YamlNode.isYaml(Path.of(name))).keySet().stream()
                        .map(path::resolve))
                .toList();
        if (found.isEmpty()) {
            throw new InputException(path, "holds no scenario");
        }
        return found.stream();
    }

    private BlessedScenarioFile blessByDefault(ScenarioBlesser blesser, Path file) {
        try {
            BlessedScenarioFile blessing = blesser.bless(file, exact);
            List<String> problems = blessing.problems().stream()
                    .map(problem -> AssignmentFinder.readByDefault(problem, assignment()))
                    .toList();
            return new BlessedScenarioFile(blessing.original(), blessing.text(), problems, blessing.warnings());
        } catch (InputException bad) {
            throw new InputException(AssignmentFinder.readByDefault(bad.getMessage(), assignment()));
        }
    }

    private static boolean agrees(int changed) {
        if (!TerminalDetector.isInteractive()) {
            return false;
        }
        String answer =
                Objects.requireNonNull(System.console()).readLine("Write %s? [y/N] ", Phrases.count(changed, "file"));
        return answer != null && answer.strip().matches("(?i)y(es)?");
    }
}
