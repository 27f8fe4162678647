package playmark.grader.manual;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.read.YamlNode;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Shell;

/** The manual's commands that are not simply run to an exit status of 0. Any other is. */
final class Steps {
    private static final String PLAYS = "It waits for a player. The browser's tests play each game.";
    private static final String MAVEN = "It is Maven, which runs this test.";
    private static final String KIT_MAVEN = "It is Maven, which KitJourneyTest runs in a kit.";
    private static final String BENCHMARK = "It is a benchmark, which takes many minutes.";
    private static final String AUDIT = "A whole audit takes a minute, and .ci/run makes one of each game.";

    /** The reason for each. */
    static final Map<String, String> NOT_RUN = Map.ofEntries(
            entry("./playmark play", PLAYS),
            entry("./playmark play --assignment ~/course --record ~/course/mine/walk.yaml", PLAYS),
            entry("./playmark grade --watch", "It runs until Ctrl-C. GradeWatchLoopTest covers it."),
            entry("mvn verify", MAVEN),
            entry("mvn -Dquick -Pslow -pl grader -am test", MAVEN),
            entry("mvn -Dquick -Pbrowser -pl grader -am test", MAVEN),
            entry("mvn -Dquick -Pbrowser -pl grader -am test -Dplaymark.browser=firefox", MAVEN),
            entry("mvn -Dquick -Pkit -pl grader -am test", MAVEN),
            entry("mvn -Dquick -Pexplore -pl grader -am test", MAVEN),
            entry("mvn test", KIT_MAVEN),
            entry("mvn test -Dgroups=part-1", KIT_MAVEN),
            entry("mvn test -Dtest='ScenariosTest#sprayer_fuse'", KIT_MAVEN),
            entry("npm install && npm run lint", "It needs the network, and .ci/run runs it."),
            entry("benchmark/run --size 300", BENCHMARK),
            entry("benchmark/run --size 30 --scale 300", BENCHMARK),
            entry("benchmark/fuzz 60", "It fuzzes for minutes."),
            entry("benchmark/run --watch", BENCHMARK),
            entry("benchmark/run --runaways", BENCHMARK),
            entry("./playmark audit --assignment ~/course", AUDIT),
            entry(
                    "./playmark audit --assignment froggy-bash --solution grader/src/test/solutions/froggy-bash/independent",
                    AUDIT),
            entry("benchmark/run --marking --size 3000", BENCHMARK),
            entry(
                    "./playmark mark results --marker ta-1 --share 1/3",
                    "It waits for a marker. MarkingPageTest is one."));

    private static final List<Work> CLASS = List.of(
            new Work("Student A", 101, REFERENCE.main()),
            new Work("Student B", 102, Map.of("StudentWorld.java", "class StudentWorld {")));

    private static final String WORKSHEET = """
            Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
            Participant 101,Student A,,,100.00,Yes,-,
            Participant 102,Student B,,,100.00,Yes,-,
            """;

    /** What the reader has done beforehand, by the page's prose, in their home folder. */
    interface Preparation {
        void in(Path home) throws Exception;
    }

    /** What must hold afterwards, of the home folder and of what was printed. */
    interface Outcome {
        void check(Path home, String printed);
    }

    record Step(Preparation before, int exit, Outcome after) {
        static final Step PLAIN = new Step(home -> {}, 0, (home, printed) -> {});

        Step given(Preparation preparation) {
            return new Step(preparation, exit, after);
        }

        Step exits(int status) {
            return new Step(before, status, after);
        }

        Step then(Outcome outcome) {
            return new Step(before, exit, outcome);
        }

        Step prints(String text) {
            return then((home, printed) -> assertThat(printed).contains(text));
        }
    }

    static final Map<String, Step> SPECIAL = Map.ofEntries(
            entry("./playmark grade reference/bug-blast", Step.PLAIN.prints("100 / 100")),
            entry("./playmark trace sprayer/fuse", Step.PLAIN.then(Steps::traceIsAsShown)),
            entry("unzip -q kit.zip -d my-game && cd my-game", Step.PLAIN.given(Steps::publishKit)),
            entry("./playmark grade", Step.PLAIN.exits(1)),
            entry("./playmark grade --milestone part-1", Step.PLAIN.exits(1)),
            entry("./playmark grade --only player", Step.PLAIN.exits(1)),
            entry(
                    "./playmark update-kit ~/Downloads/kit.zip",
                    Step.PLAIN.given(home -> Packing.file(
                            home.resolve("Downloads/kit.zip"), Files.readAllBytes(home.resolve("kit.zip"))))),
            entry(
                    "./playmark grade-class submissions.zip --assignment bug-blast --out results",
                    Step.PLAIN.given(Steps::download).then(Steps::gradebookIsAsShown)),
            entry(
                    "./playmark grade-class moodle.zip --assignment bug-blast --out moodle-results --worksheet Grades.csv",
                    Step.PLAIN.then((home, printed) -> assertThat(home.resolve("moodle-results/moodle.csv"))
                            .isNotEmptyFile())),
            // With no terminal to ask in, it shows the change and leaves it pending.
            entry(
                    "./playmark bless ~/course/mine/walk.yaml",
                    Step.PLAIN.given(Steps::recordAWalk).exits(1)),
            entry(
                    "./playmark lint ~/course",
                    Step.PLAIN.given(
                            home -> Shell.run(0, home, "./playmark", "bless", "--yes", "course/mine/walk.yaml"))),
            entry(
                    "./playmark explore out/wrong --assignment ~/course",
                    Step.PLAIN.given(Steps::breakWalking).exits(1)),
            entry(
                    "unzip -qo out/kit.zip -d out/kit && out/kit/playmark grade out/wrong --only mine/walk",
                    Step.PLAIN.exits(1).prints("A short walk")),
            entry(
                    "unzip -qo out/gradescope.zip -d out/package && out/package/try out/wrong",
                    Step.PLAIN.prints("A short walk")));

    private Steps() {}

    private static void publishKit(Path home) throws Exception {
        Shell.run(0, home, "./playmark", "publish", "student-kit", "--out", "kit.zip");
    }

    private static void download(Path home) {
        byte[] canvas = Packing.zip(Exports.canvas(CLASS));
        Packing.folder(home, Map.of("submissions.zip", canvas, "part-1.zip", canvas, "final.zip", canvas));
        Packing.folder(home, Map.of("moodle.zip", Packing.zip(Exports.moodle(CLASS)), "Grades.csv", WORKSHEET));
    }

    private static void recordAWalk(Path home) {
        Packing.file(home.resolve("course/mine/walk.yaml"), """
                title: A short walk
                rule: player.move
                seed: 3
                steps:
                  - press: left left
                """);
    }

    private static void breakWalking(Path home) {
        Packing.folder(
                home.resolve("out/wrong"),
                referenceWith("Player.java", "step(Direction.LEFT)", "step(Direction.RIGHT)")
                        .main());
    }

    private static void traceIsAsShown(Path home, String printed) {
        String real =
                printed.lines().filter(line -> line.startsWith("{")).findFirst().orElseThrow();

        assertThat(YamlNode.parse("shown", shown("json", "trace")).entries().keySet())
                .isEqualTo(YamlNode.parse("real", real).entries().keySet());
    }

    private static void gradebookIsAsShown(Path home, String printed) {
        assertThat(TextFileReader.read(home.resolve("results/gradebook.csv"))
                        .lines()
                        .findFirst())
                .isEqualTo(shown("csv", "gradebook.csv").lines().findFirst());
    }

    private static String shown(String... label) {
        return Page.manual().stream()
                .flatMap(Page::blocks)
                .filter(block -> block.is(label))
                .findFirst()
                .orElseThrow()
                .text();
    }
}
