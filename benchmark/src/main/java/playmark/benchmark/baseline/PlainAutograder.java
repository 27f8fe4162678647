package playmark.benchmark.baseline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import playmark.engine.Frame;
import playmark.engine.GameController;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.designrules.DesignChecker;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.ScriptCursor;
import playmark.grader.base.trace.StudentStackTrace;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.compile.WorldClassFinder;
import playmark.skeleton.GameWorld;
import playmark.stage.Input;

/** The scenarios and design rules as plain JUnit tests of the project in the working folder. */
public abstract class PlainAutograder {
    /** The file that says of each scenario whether it passed. */
    public static final String VERDICTS = "verdicts.properties";

    private final Assignment assignment = AssignmentFinder.find("bug-blast");
    private final Properties verdicts = new Properties();
    private final Map<String, Set<String>> drawnBy = new TreeMap<>();

    @TestFactory
    Stream<DynamicTest> grade() throws IOException, ClassNotFoundException {
        CompiledClasses classes = gameClasses();
        String world = ((WorldClassFinder.Found) WorldClassFinder.find(classes)).worldClass();
        // A new loader starts the JIT cold, so only a game that needs one for each scenario gets one.
        var shared = new GameLoader(classes);
        boolean isolate = shared.hasStaticVariables();
        Stream<DynamicTest> scenarios = ScenarioSuite.read(assignment).entries().stream()
                .map(entry -> dynamicTest(
                        entry.id(), () -> check(entry.scenario(), isolate ? new GameLoader(classes) : shared, world)));
        return Stream.concat(
                scenarios,
                Stream.of(dynamicTest("design", () -> checkDesign(classes, world)), dynamicTest("save", this::save)));
    }

    private void check(Scenario scenario, GameLoader loader, String world) {
        Optional<ScenarioFailure> failure = ScenarioJudge.judge(scenario, play(scenario.script(), loader, world));
        verdicts.setProperty(scenario.id(), failure.isPresent() ? "failed" : "passed");
        failure.ifPresent(found -> fail(found.message()));
    }

    private ReplayTrace play(ReplayScript script, GameLoader loader, String world) {
        List<Frame> frames = new ArrayList<>();
        Map<String, Set<String>> drawn = Map.of();
        ReplayFault fault = null;
        int tick = 0;
        try {
            GameWorld made = loader.loadClass(world)
                    .asSubclass(GameWorld.class)
                    .getConstructor()
                    .newInstance();
            var controller = new GameController(made, script.setup(), frames::add);
            drawn = controller.drawnBy();
            controller.start();
            var cursor = new ScriptCursor(script);
            for (Optional<Input> input = cursor.next(frames);
                    input.isPresent() && !controller.isOver();
                    input = cursor.next(frames)) {
                tick++;
                controller.tick(input.get());
            }
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError thrown) {
            fault = new ReplayFault(
                    tick,
                    ReplayFault.Kind.THROWN,
                    thrown.getClass().getSimpleName(),
                    StudentStackTrace.EMPTY,
                    thrown.toString());
        }
        drawn.forEach((sprite, names) ->
                drawnBy.computeIfAbsent(sprite, any -> new TreeSet<>()).addAll(names));
        return new ReplayTrace(frames, fault, drawn);
    }

    private void checkDesign(CompiledClasses classes, String world) {
        List<String> broken = DesignChecker.check(
                        assignment.design(), assignment.rubric().design(), classes, world, drawnBy, PlayProfile.NONE)
                .stream()
                .filter(check -> check.status() != ScoredCheck.Status.PASSED)
                .map(ScoredCheck::message)
                .toList();
        assertEquals(List.of(), broken);
    }

    private void save() throws IOException {
        try (Writer out = Files.newBufferedWriter(Path.of(VERDICTS))) {
            verdicts.store(out, "");
        }
    }

    /** The compiled classes that have a source in the game, since tests may have been compiled into the same folder. */
    private static CompiledClasses gameClasses() throws IOException {
        Path root = Path.of("target/classes");
        Map<String, byte[]> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString().replaceFirst("\\.class$", "");
                if (Files.exists(Path.of("src/main/java", name.replaceFirst("\\$.*", "") + ".java"))) {
                    classes.put(name.replace('/', '.'), Files.readAllBytes(file));
                }
            }
        }
        return new CompiledClasses(classes);
    }
}
