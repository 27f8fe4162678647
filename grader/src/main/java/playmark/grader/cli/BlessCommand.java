package playmark.grader.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Assignments;
import playmark.grader.bless.Blesser;
import playmark.grader.bless.Blessing;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.worker.Workers;

@Command(name = "bless", description = "Fills in or corrects scenarios' expectations from the reference.")
final class BlessCommand extends Subcommand {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A scenario's file.")
    private List<Path> files;

    @Option(names = "--yes", description = "Writes without asking.")
    private boolean yes;

    @Option(names = "--exact", description = "Passes over the tolerated orders, for a scenario that tests the order.")
    private boolean exact;

    @Override
    public Integer call() {
        List<Blessing> blessings = blessAll();
        for (Blessing blessing : blessings) {
            blessing.original().difference(blessing.text()).forEach(this::say);
            blessing.problems().forEach(this::say);
            blessing.warnings().forEach(this::warn);
        }
        List<Blessing> changed = blessings.stream().filter(Blessing::changes).toList();
        int stuck = (int) blessings.stream()
                .filter(blessing -> !blessing.problems().isEmpty())
                .count();
        if (stuck > 0) {
            warn(count(stuck, "file") + " left unchanged: mend what is listed, and bless again.");
        }
        if (changed.isEmpty()) {
            if (stuck == 0) {
                warn("Nothing to change.");
            }
        } else if (yes || agrees(changed.size())) {
            changed.forEach(blessing -> blessing.original().replaceWith(blessing.text()));
            warn(count(changed.size(), "file") + " written.");
        } else {
            warn("Nothing was written. --yes writes these changes.");
            return Exit.FINDINGS;
        }
        return stuck == 0 ? Exit.DONE : Exit.FINDINGS;
    }

    private List<Blessing> blessAll() {
        List<Path> distinct = files.stream()
                .map(file -> file.toAbsolutePath().normalize())
                .distinct()
                .toList();
        for (Path file : distinct) {
            if (!Files.isRegularFile(file)) {
                throw new InputException(
                        TextFile.name(file) + (Files.exists(file) ? ": is a folder, not a file" : ": no such file"));
            }
        }
        try (Workers workers = new Workers().started()) {
            Map<Optional<Path>, Blesser> blessers = new HashMap<>();
            List<Blessing> blessings = new ArrayList<>();
            for (Path file : distinct) {
                Optional<Path> around = chosenAssignment == null ? Assignments.around(file) : Optional.empty();
                Blesser blesser = blessers.computeIfAbsent(
                        around,
                        own -> new Blesser(own.map(AssignmentReader::read).orElseGet(this::assignment), workers));
                blessings.add(
                        chosenAssignment == null && around.isEmpty()
                                ? blessByDefault(blesser, file)
                                : blesser.bless(file, exact));
            }
            return blessings;
        }
    }

    private Blessing blessByDefault(Blesser blesser, Path file) {
        try {
            Blessing blessing = blesser.bless(file, exact);
            List<String> problems = blessing.problems().stream()
                    .map(problem -> Assignments.readByDefault(problem, assignment()))
                    .toList();
            return new Blessing(blessing.original(), blessing.text(), problems, blessing.warnings());
        } catch (InputException bad) {
            throw new InputException(Assignments.readByDefault(String.valueOf(bad.getMessage()), assignment()));
        }
    }

    private static boolean agrees(int changed) {
        if (!Terminals.isInteractive()) {
            return false;
        }
        String answer = Objects.requireNonNull(System.console()).readLine("Write %s? [y/N] ", count(changed, "file"));
        return answer != null && answer.strip().matches("(?i)y(es)?");
    }
}
