package playmark.grader.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.engine.Game;
import playmark.grader.app.play.MatchSetup;
import playmark.grader.app.play.PlayServer;
import playmark.grader.app.play.PlaySession;
import playmark.grader.app.play.PlayedGameSaver;
import playmark.grader.app.play.SavedSolution;
import playmark.grader.app.play.ShutdownAction;
import playmark.grader.app.play.SolutionGameFinder;
import playmark.grader.app.play.TerminalPlay;
import playmark.grader.app.web.LoopbackServer;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.sandbox.worker.LiveTickOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "play", description = "Plays the game in a browser or a terminal, and saves it as a scenario.")
final class PlayCommand extends AssignmentSubcommand {

    /** Few enough to read out or type again. */
    private static final int RANDOM_SEEDS = 1_000_000;

    @Parameters(
            arity = "0..1",
            paramLabel = "GAME",
            description = "The same as --assignment, or for a folder of code, as --solution.")
    private @Nullable String game;

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description = "The code to play. Default: the reference; in a kit, your own.")
    private @Nullable Path solution;

    @Option(names = "--levels", paramLabel = "DIR", description = "The level files. Default: the assignment's.")
    private @Nullable Path levels;

    @Option(names = "--level", paramLabel = "N", description = "The level to start at. Default: 0.")
    private int level;

    @Option(
            names = "--option",
            paramLabel = "NAME=VALUE",
            description = "Sets one of the game's options. Repeatable. Default: the assignment's.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the dice. Default: one picked at random.")
    private @Nullable Long seed;

    @Option(names = "--record", paramLabel = "FILE", description = "A new file to save the last game in, as well.")
    private @Nullable Path record;

    @Option(names = "--out", paramLabel = "DIR", description = "The folder for last-game.yaml. Default: out.")
    private Path folder = Path.of("out");

    @Option(names = "--terminal", description = "Plays in this terminal, not in a browser.")
    private boolean terminal;

    @Mixin
    private BrowserOptions browser;

    /** Warnings that would vanish with the game's screen. */
    private final List<String> heldBack = new CopyOnWriteArrayList<>();

    private volatile boolean faulted;

    @Override
    public Integer call() {
        checkOptions();
        int port = browser.port();
        try (WorkerSet workers = new WorkerSet().started()) {
            Assignment assignment = assignmentOfSolution();
            Path code =
                    solutionOrKit(solution).orElse(Objects.requireNonNullElse(assignment.reference(), Path.of(".")));
            String name = solution == null && assignment.reference() != null ? "the reference" : nameOf(code);
            long dice = seed != null ? seed : randomSeed();
            MatchSetup match =
                    MatchSetup.of(assignment, name, levels, level, dice).withOptions(options);
            var saved = new PlayedGameSaver(match, folder, record, terminal ? heldBack::add : this::warn);
            try (TerminalPlay here = terminal ? TerminalPlay.open(match.game(), TerminalDetector.wantsColour()) : null;
                    var session = new PlaySession(workers, new SavedSolution(workers, code), match, saved);
                    var unused = new ShutdownAction(() -> finish(saved, assignment, code))) {
                introduce(match, saved);
                if (here != null) {
                    tell(here.play(session, out()));
                } else {
                    // A game of single matches would deal the same board again and again.
                    inBrowser(
                            session,
                            port,
                            seed == null && !match.game().board().grid() ? PlayCommand::randomSeed : () -> dice);
                }
            }
        }
        return faulted ? ExitStatus.FINDINGS : ExitStatus.DONE;
    }

    /** A solution says which game it is for, and would show an empty board in any other. */
    private Assignment assignmentOfSolution() {
        Assignment assignment = assignment();
        Path code = solution;
        Game own = code == null
                ? null
                : SolutionGameFinder.find(SubmissionReader.read(code)).orElse(null);
        if (code == null || own == null || own.id().equals(assignment.game().id())) {
            return assignment;
        }
        if (chosenAssignment != null) {
            throw new InputException(
                    code,
                    "is written for " + own.title() + ", not "
                            + assignment.game().title());
        }
        chosenAssignment = own.id();
        return assignment();
    }

    /** Whether the word for GAME names a folder, archive or source file that is no assignment. */
    private static boolean isCode(String word) {
        if (Game.all().stream().map(Game::id).anyMatch(word::equals)) {
            return false;
        }
        Path path = Path.of(word);
        return Files.isDirectory(path)
                ? !Files.exists(path.resolve(Assignment.FILE_NAME))
                : Files.exists(path) && !word.matches("(?i).*\\.(ya?ml|json)");
    }

    private void checkOptions() {
        if (game != null && solution == null && isCode(game)) {
            solution = Path.of(game);
            game = null;
        }
        if (game != null && chosenAssignment != null && !game.equals(chosenAssignment)) {
            throw new InputException("give either GAME or --assignment, not both");
        }
        chosenAssignment = game != null ? game : chosenAssignment;
        if (terminal && browser.anyGiven()) {
            throw new InputException("--port and --no-open are for the browser, and do not go with --terminal");
        }
        if (level < 0) {
            throw new InputException("--level must be 0 or more");
        }
    }

    private static long randomSeed() {
        return ThreadLocalRandom.current().nextInt(RANDOM_SEEDS);
    }

    private static String nameOf(Path code) {
        return Objects.toString(code.toAbsolutePath().normalize().getFileName(), code.toString());
    }

    private void introduce(MatchSetup match, PlayedGameSaver saved) {
        warn("Playing " + match.game().title() + " (" + match.solution() + ")"
                + (match.game().board().grid() ? " from level " + level : "") + " with --seed "
                + match.setup().seed() + ".");
        warn("The last game is saved in "
                + saved.files().stream().map(TextFileReader::name).collect(Collectors.joining(" and ")) + ".");
    }

    private void inBrowser(PlaySession session, int port, LongSupplier laterSeeds) {
        try (LoopbackServer server = PlayServer.start(session, port, laterSeeds, this::tell)) {
            browser.show(server, this);
        }
    }

    private void tell(LiveTickOutcome turn) {
        turn.printed().forEach(this::say);
        ReplayFault fault = turn.fault();
        if (fault != null) {
            faulted = true;
            warn(fault.describe());
        }
    }

    private void finish(PlayedGameSaver saved, Assignment assignment, Path code) {
        saved.save().ifPresent(file -> sayHowToReplay(file, assignment, code));
        heldBack.forEach(this::warn);
    }

    private void sayHowToReplay(Path file, Assignment assignment, Path code) {
        warn("Saved the last game. To replay it: " + RerunCommandLine.launcher() + " trace "
                + RerunCommandLine.word(TextFileReader.name(file))
                + (chosenAssignment != null ? " --assignment " + RerunCommandLine.word(chosenAssignment) : "")
                + (code.equals(assignment.reference())
                        ? ""
                        : " --solution " + RerunCommandLine.word(TextFileReader.name(code))));
    }
}
