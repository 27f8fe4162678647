package playmark.benchmark.fuzz;

import java.io.ObjectStreamException;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.SerializationUtils;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.SafeDeserialiser;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.base.trace.DamagedMessageException;
import playmark.grader.base.trace.LoggedReplayRequest;
import playmark.grader.base.trace.ReplayScript;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.course.export.ClassExport;
import playmark.grader.course.export.ExportHints;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.skeleton.BadLevelException;
import playmark.text.Decoding;

/** A parser, some valid input for it, and the one exception by which it may refuse other input. */
enum FuzzedParser {
    /** The first byte chooses the game. */
    SCENARIO(InputException.class) {
        @Override
        void parse(byte[] input) {
            Assignment assignment = suiteOf(input).assignment();
            new ScenarioReader(assignment.defaults())
                    .read(assignment.file().resolveSibling("a.yaml"), "a", YamlNode.parse("a.yaml", textOf(input)));
        }

        @Override
        Stream<byte[]> samples() {
            return perScenario(scenario -> Stream.of(TextFileReader.read(scenario.file())));
        }
    },
    /** Levels and maps. The first byte chooses the game. */
    LEVEL(BadLevelException.class) {
        @Override
        void parse(byte[] input) throws BadLevelException {
            Game game = suiteOf(input).assignment().game();
            if (input.length % 2 == 0) {
                game.checkLevel(game.levelFileName(0), textOf(input));
            } else {
                var unused = game.inlineLevel(textOf(input), game.defaultOptions());
            }
        }

        @Override
        Stream<byte[]> samples() {
            return perScenario(scenario -> scenario.script().setup().files().values().stream());
        }
    },
    /** Each line names a file of an export. */
    NAMES(InputException.class) {
        @Override
        void parse(byte[] input) {
            var zip = new ZipBuilder();
            Decoding.text(input)
                    .lines()
                    .filter(name -> !name.isEmpty())
                    .forEach(name -> zip.add(name, "Name: Student A (a)\n"));
            AtomicFileWriter.write(EXPORT, zip.bytes());
            ClassExport.open(EXPORT, new ExportHints(Optional.of(ZONE), List.of("a")))
                    .close();
        }

        @Override
        Stream<byte[]> samples() {
            return bytesOf(
                    "a_LATE_101_2001_A.java\nb_102_2002_work.zip\nanon_x1y2z_3_A.java",
                    "Student A_101_assignsubmission_file/A.java",
                    "x/submission_1/A.java\nx/submission_metadata.yml",
                    "P_3_a_attempt_2026-03-01-10-00-00.txt\nP_3_a_attempt_2026-03-01-10-00-00_A.java",
                    "1-2 - Student A - Mar 1, 2026 926 PM/A.java\n1-2 - Student A - 2 March 2026 2126 - A.java");
        }
    },
    DATE(InputException.class) {
        @Override
        void parse(byte[] input) {
            var dates = new DateTimeReader(Optional.of(ZONE));
            var unusedTime = dates.ifReadable(Decoding.text(input));
            var unusedDeadline = dates.deadline(Decoding.text(input), new FileLine("a", 1));
        }

        @Override
        Stream<byte[]> samples() {
            return bytesOf(
                    "2026-03-08T23:59:00.5-07:00[America/Denver]",
                    "Sunday, 8 March 2026, 11:59 PM PDT",
                    "15.03.2026 24:00 (UTC+1)",
                    "Mar 8th, 2026");
        }
    },
    /** A worker's trace. */
    TRACE(DamagedMessageException.class) {
        @Override
        void parse(byte[] input) {
            var unused = TraceCodec.unpack(input);
        }

        @Override
        Stream<byte[]> samples() {
            ScenarioSuite suite = SUITES.get(0);
            SubmissionSources sources = SubmissionReader.read(suite.assignment().requireReference());
            try (var workers = new WorkerSet()) {
                var built = (BuildOutcome.Built) workers.build(sources.main(), Map.of());
                return workers
                        .replay(
                                built.program(),
                                suite.assignment().limits(),
                                suite.entries().stream()
                                        .map(entry -> entry.scenario().script().upTo(2))
                                        .limit(20)
                                        .toList())
                        .stream()
                        .map(TraceCodec::pack);
            }
        }
    },

    /** A worker's other answers. */
    MESSAGE(ObjectStreamException.class) {
        @Override
        void parse(byte[] input) throws ObjectStreamException {
            var unused = SafeDeserialiser.read(input);
        }

        @Override
        Stream<byte[]> samples() {
            Assignment assignment = SUITES.get(0).assignment();
            SubmissionSources starter = SubmissionReader.read(Objects.requireNonNull(assignment.starter()));
            ReplayScript script =
                    SUITES.get(0).entries().get(0).scenario().script().upTo(2);
            try (var workers = new WorkerSet()) {
                var built = (BuildOutcome.Built) workers.build(starter.main(), starter.tests());
                return Stream.<Serializable>of(
                                workers.build(Map.of("A.java", "class A {"), Map.of()),
                                built,
                                workers.profile(built.program(), assignment.limits(), List.of(script)),
                                workers.test(
                                        built.main(), built.tests().classes(), FaultPlan.NONE, assignment.limits()),
                                workers.replayWithLog(
                                                built.program(),
                                                assignment.limits(),
                                                List.of(new LoggedReplayRequest(script, "player")))
                                        .get(0))
                        .map(SerializationUtils::serialize);
            }
        }
    };

    private static final ZoneId ZONE = ZoneId.of("America/Los_Angeles");
    private static final Path EXPORT = Path.of("export.zip");
    private static final List<ScenarioSuite> SUITES = Game.all().stream()
            .map(game -> ScenarioSuite.read(AssignmentFinder.find(game.id())))
            .toList();

    private final Class<? extends Exception> refusal;

    FuzzedParser(Class<? extends Exception> refusal) {
        this.refusal = refusal;
    }

    abstract void parse(byte[] input) throws BadLevelException, ObjectStreamException;

    abstract Stream<byte[]> samples();

    /** Throws whatever is neither a value nor a refusal with a message. */
    void check(byte[] input) throws BadLevelException, ObjectStreamException {
        try {
            parse(input);
        } catch (RuntimeException | BadLevelException | ObjectStreamException thrown) {
            if (!refusal.isInstance(thrown)
                    || Objects.toString(thrown.getMessage(), "").isBlank()) {
                throw thrown;
            }
        }
    }

    private static ScenarioSuite suiteOf(byte[] input) {
        return SUITES.get(input.length == 0 ? 0 : Math.floorMod(input[0], SUITES.size()));
    }

    private static String textOf(byte[] input) {
        return Decoding.text(Arrays.copyOfRange(input, Math.min(1, input.length), input.length));
    }

    private static Stream<byte[]> perScenario(Function<Scenario, Stream<String>> texts) {
        return IntStream.range(0, SUITES.size())
                .boxed()
                .flatMap(game -> SUITES.get(game).entries().stream()
                        .flatMap(entry -> texts.apply(entry.scenario()))
                        .distinct()
                        .flatMap(text -> bytesOf(Character.toString(game) + text)));
    }

    private static Stream<byte[]> bytesOf(String... texts) {
        return Stream.of(texts).map(text -> text.getBytes(StandardCharsets.UTF_8));
    }
}
