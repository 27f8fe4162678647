package playmark.grader.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Assignment;
import playmark.grader.authoring.explore.ExplorationOutcome;
import playmark.grader.authoring.explore.SolutionExplorer;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(
        name = "explore",
        description = "Plays generated games against a solution and the reference, and writes a fault as a scenario.")
final class ExploreCommand extends AssignmentSubcommand {
    private static final int MOST_GAMES = 1_000_000;

    @Parameters(paramLabel = "PATH", description = "The solution: a folder or an archive.")
    private Path solution;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for the scenario. Default: out.")
    private Path folder = Path.of("out");

    @Option(names = "--games", paramLabel = "N", description = "The most games to play. Default: 200.")
    private int games = 200;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the games. Default: 0.")
    private long seed;

    @Override
    public Integer call() {
        if (games < 1 || games > MOST_GAMES) {
            throw new InputException("--games must be from 1 to " + MOST_GAMES);
        }
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new InputException(folder, "--out must name a folder");
        }
        Assignment assignment = assignment();
        try (WorkerSet workers = new WorkerSet()) {
            var explorer = new SolutionExplorer(assignment, workers, seed, games);
            return report(explorer.explore(PlayableSolutionBuilder.build(workers, solution)));
        }
    }

    private int report(ExplorationOutcome result) {
        say("Played " + Phrases.count(result.played(), "game") + " with seed " + seed + ".");
        result.explained()
                .forEach((order, n) -> say("Not a fault: " + Phrases.count(n, "game") + " went as in " + order + "."));
        if (result.undecided() > 0) {
            say("Not a fault: " + Phrases.count(result.undecided(), "game")
                    + " differed only by a tick, or where the tolerated orders differ among themselves.");
        }
        ExplorationOutcome.Finding finding = result.finding();
        if (finding == null) {
            say("No fault found.");
            return ExitStatus.DONE;
        }
        say("Game " + finding.game() + " shows a fault. Key presses: " + finding.pressesBefore() + ", shrunk to "
                + finding.presses() + ".");
        finding.failure().lines().forEach(line -> say("  " + line));
        Path file = freeName(finding);
        AtomicFileWriter.write(file, finding.scenario());
        say("Wrote " + TextFileReader.name(file) + ". Its rule, " + finding.rule() + ", is a guess.");
        return ExitStatus.FINDINGS;
    }

    /** An earlier finding may be another solution's, or have been edited since. */
    private Path freeName(ExplorationOutcome.Finding finding) {
        String stem = "explore-" + finding.rule().replaceAll("[^\\w-]", "-");
        Path file = folder.resolve(stem + ".yaml");
        for (int copy = 2; Files.exists(file); copy++) {
            file = folder.resolve(stem + "-" + copy + ".yaml");
        }
        return file;
    }
}
