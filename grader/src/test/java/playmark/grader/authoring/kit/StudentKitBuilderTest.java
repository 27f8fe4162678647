package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.Packing.file;
import static playmark.grader.fixtures.Packing.folder;
import static playmark.grader.fixtures.Packing.zip;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;

class StudentKitBuilderTest {
    private static final String WALK = "kit/assignment/player/walk.yaml";

    private static ScenarioSuite suite;
    private static byte[] published;
    private static Map<String, byte[]> files;

    @TempDir
    private Path temp;

    private Path kit;

    @BeforeAll
    static void publish(@TempDir Path home) throws IOException {
        // Without its catalogue, the reference is quick to record.
        Path reference = folder(home.resolve("model"), BugBlastFixtures.REFERENCE.main());
        Path assignment = SmallAssignment.writeTo(home.resolve("small")).resolve("assignment.yaml");
        Files.writeString(
                assignment,
                Files.readString(assignment).replace(CHECKOUT + "/reference/bug-blast", reference.toString())
                        + "manual: {style: {title: Style, points: 5}}\n");
        suite = ScenarioSuite.read(AssignmentFinder.find(assignment.toString()));
        published = StudentKitBuilder.publish(suite, WORKERS).bytes();
        files = Kits.unzip(published);
    }

    @BeforeEach
    void unpack() {
        kit = folder(temp.resolve("my kit"), files);
    }

    @Test
    void noArchiveInItHoldsTheReferenceOrAHiddenScenario() {
        Secrets.assertNoneIn(published, suite);
    }

    @Test
    void theSkeletonHasSourcesAndJavadocAndNothingOfTheChecker() {
        assertThat(Kits.opened("", published).keySet().stream().filter(path -> path.contains("kit/repository/")))
                .anyMatch(path -> path.endsWith("-sources.jar!/playmark/skeleton/GameWorld.java"))
                .anyMatch(path -> path.endsWith("-javadoc.jar!/playmark/bugblast/Level.html"))
                .anyMatch(path -> path.endsWith(".jar!/playmark/bugblast/TestGame.class"))
                .noneMatch(path -> path.contains("playmark/grader/"));
    }

    @Test
    void theLauncherCanBeRunAndTheWindowsOneHasItsLineEnds() throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(published).get()) {
            assertThat(zip.getEntry("playmark").getUnixMode() & 0777).isEqualTo(0755);
            assertThat(zip.getEntry("pom.xml").getUnixMode() & 0777).isEqualTo(0644);
        }
        assertThat(Files.readString(kit.resolve("playmark.cmd")))
                .contains("\r\n")
                .doesNotContainPattern("[^\r]\n");
    }

    @Test
    void studentsGetTheJunitAndMockitoThatTheGraderRuns() throws IOException {
        List<String> versions = Pattern.compile("<(?:junit|mockito)\\.version>(.*?)<")
                .matcher(Files.readString(CHECKOUT.resolve("pom.xml")))
                .results()
                .map(found -> "<version>" + found.group(1) + "</version>")
                .toList();

        assertThat(versions).hasSize(2);
        assertThat(kit.resolve("pom.xml")).content().contains(versions);
    }

    @Test
    void fullVisibleMarksExitZeroAndTellHowManyPointsAreHidden() {
        folder(kit.resolve("src/main/java"), BugBlastFixtures.REFERENCE.main());

        Run run = Kits.run(kit, "grade", "--out", temp.resolve("out"));

        assertThat(run.exit()).as(run.toString()).isZero();
        assertThat(run.out()).contains("Score: 6 / 6", "4 more points", suite.revision());
        assertThat(Kits.run(kit, "--version").out()).contains("Small, revision " + suite.revision());
    }

    @Test
    void theReadmeAndEachGradeSayWhatIsMarkedByHand() {
        folder(kit.resolve("src/main/java"), BugBlastFixtures.REFERENCE.main());

        assertThat(kit.resolve("README.md")).content().contains("staff mark by hand: Style (5 points)");
        assertThat(Kits.run(kit, "grade", "--out", temp.resolve("out")).out())
                .contains("staff mark by hand: Style (5 points)");
    }

    @Test
    void eachSideIsToldKindlyOfTheOthersCommands() {
        Run staff = Kits.run(kit, "grade-class");

        assertThat(staff.exit()).isEqualTo(2);
        assertThat(staff.err()).startsWith("grade-class is for course staff");
        assertThat(Kits.run(kit, "--help").out()).contains("pack").doesNotContain("publish", "grade-class");
        assertThat(Run.of("pack").err()).startsWith("pack works in a student kit");
        assertThat(Run.of("grade").exit()).isEqualTo(2);
        assertThat(Run.of("publish", "student-kid", "--out", temp.resolve("a.zip"))
                        .err())
                .contains("student-kit");
    }

    @Test
    void theWholeKitIsReadAsJustTheStudentsCodeWhetherZippedOrNot() {
        SubmissionSources starter = SubmissionReader.read(suite.assignment().starter());
        Map<String, byte[]> whole = new HashMap<>(files);
        whole.put(
                "submission.zip",
                zip(Map.of(
                        "src/Deleted.java",
                        "class Deleted {}",
                        UnpackedKit.LABEL,
                        new KitLabelFile("Old", "bug-blast", "00000000", null).text())));
        folder(kit, whole);
        Path zipped = file(
                temp.resolve("all.zip"),
                new ZipBuilder().addAll("my kit/", whole).bytes());

        for (Path handedIn : List.of(kit, zipped)) {
            SubmissionSources read = SubmissionReader.read(handedIn);
            assertThat(read.hash()).isEqualTo(starter.hash());
            assertThat(read.notes()).isEmpty();
            assertThat(read.kitRevision()).isEqualTo(suite.revision());
        }
        assertThat(starter.kitRevision()).isNull();
    }

    @Test
    void packChecksItsZipAndKeepsTheLastGoodOne() {
        Path zip = kit.resolve("submission.zip");
        assertThat(Kits.run(kit, "pack").exit()).isZero();
        SubmissionSources good = SubmissionReader.read(zip);
        assertThat(good.hash()).isEqualTo(SubmissionReader.read(kit).hash());
        assertThat(good.kitRevision()).isEqualTo(suite.revision());

        file(kit.resolve("src/main/java/bugblast/Broken.java"), "package bugblast;\nclass Broken { int x = ; }");
        Run warned = Kits.run(kit, "pack", "--out", kit.resolve("warned.zip").toString());
        assertThat(warned.exit()).isEqualTo(1);
        assertThat(warned.out()).contains("would be left out", "Broken.java:2", "Hand in");

        Path world = kit.resolve("src/main/java/bugblast/StudentWorld.java");
        file(world, TextFileReader.read(world) + "class NeedsBroken extends Broken {}");
        file(kit.resolve("Loose.java"), "class Loose {}");
        Run refused = Kits.run(kit, "pack");
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.out()).contains("Broken.java:2", "Nothing was packed");
        assertThat(SubmissionReader.read(zip)).isEqualTo(good);

        assertThat(Kits.run(kit, "pack", "--force").out()).contains("will score 0", "not packed: Loose.java");
        assertThat(SubmissionReader.read(zip).main()).containsKey("bugblast/Broken.java");
    }

    @Test
    void packMendsAPackageLineAsTheGraderWill() {
        Path world = kit.resolve("src/main/java/bugblast/StudentWorld.java");
        file(world, TextFileReader.read(world) + "class NeedsStray extends Stray {}");
        file(kit.resolve("src/main/java/bugblast/Stray.java"), "class Stray {}");

        assertThat(Kits.run(kit, "pack").out()).contains("the package line was changed", "Hand in");
    }

    @Test
    void packWarnsOfEachRefusedLineAndStillWritesTheZip() {
        file(kit.resolve("src/main/java/bugblast/Log.java"), """
                package bugblast;
                class Log {
                    void write() throws Exception { new java.io.FileWriter("log").close(); }
                    java.util.function.IntConsumer quit = System::exit;
                    void allowed() { System.out.println(Math.random()); }
                    native void peek();
                }""");
        file(kit.resolve("src/test/java/bugblast/LogTest.java"), """
                package bugblast;
                class LogTest {
                    @org.junit.jupiter.api.Test void runs() { new Thread().start(); }
                }""");

        Run packed = Kits.run(kit, "pack");

        assertThat(packed.exit()).isEqualTo(1);
        assertThat(packed.out()).contains("never run costs nothing");
        assertThat(packed.out().lines().map(String::strip).filter(line -> line.matches("\\w+\\.java\\b.*")))
                .containsExactlyInAnyOrder(
                        "Log.java: the native method peek",
                        "Log.java:3: new FileWriter",
                        "Log.java:4: System.exit",
                        "LogTest.java:3: new Thread");
        assertThat(SubmissionReader.read(kit.resolve("submission.zip")).main()).containsKey("bugblast/Log.java");
    }

    @Test
    void itHasThePageThatRefusalsPointTo() {
        assertThat(kit.resolve("README.md")).content().contains("(docs/allowed-java.md)", "out/report.html");
        assertThat(kit.resolve("docs/allowed-java.md"))
                .content()
                .contains("## Refused", "## In your tests")
                .doesNotContain("](");
    }

    @Test
    void anUpdateReplacesTheKitsFilesAndLosesNothingOfTheStudents() throws IOException {
        file(kit.resolve("src/main/java/bugblast/Actor.java"), "mine");
        file(kit.resolve("kit/assignment/own.yaml"), "my scenario");
        file(kit.resolve("pom.xml"), "my pom");
        Map<String, byte[]> sources = FileTreeReader.read(kit.resolve("src"), any -> true);

        Run run = Kits.run(kit, "update-kit", corrected("Small"));

        assertThat(run.out()).contains("from revision " + suite.revision() + " to 12345678", "pom.xml.mine");
        assertThat(FileTreeReader.read(kit.resolve("src"), any -> true))
                .usingRecursiveComparison()
                .isEqualTo(sources);
        assertThat(kit.resolve("kit/assignment/own.yaml")).hasContent("my scenario");
        assertThat(kit.resolve("pom.xml.mine")).hasContent("my pom");
        assertThat(kit.resolve(WALK)).doesNotExist();
        assertThat(kit.resolve("playmark")).isExecutable().hasContent("new launcher");
        assertThat(FileTreeReader.read(kit.resolve("kit/lib"), any -> true)).containsOnlyKeys("playmark-new.jar");
        assertThat(Kits.run(kit, "update-kit", corrected("Small")).out()).contains("up to date");
    }

    @Test
    void anUpdateThatStopsIsNoticedAndCanBeRunAgain() throws IOException {
        Path obstacle = file(kit.resolve("kit/assignment/moved"), "a file where a folder must go");

        assertThat(Kits.run(kit, "update-kit", corrected("Small")).exit()).isEqualTo(3);
        assertThat(Kits.run(kit, "pack").err()).contains("was interrupted");
        assertThat(kit.resolve("playmark")).hasBinaryContent(files.get("playmark"));

        Files.delete(obstacle);
        assertThat(Kits.run(kit, "update-kit", corrected("Small")).out()).doesNotContain(".mine");
        assertThat(ScenarioSuite.read(AssignmentFinder.of(new UnpackedKit(kit))).entries())
                .extracting(ScenarioSuite.Entry::id)
                .containsExactly("moved/walk");
    }

    @Test
    void aZipThatIsNotThisAssignmentsKitChangesNothing() throws IOException {
        Map<String, Object> altered = new HashMap<>(files);
        altered.put(WALK, "other");
        String claim = KitFileInventory.hash(new byte[0]) + "  kit/../src/Actor.java";
        Map<Path, String> refusals = Map.of(
                corrected("Other"), "is the kit for Other",
                file(temp.resolve("a.zip"), zip(Map.of("A.java", ""))), "is not a student kit",
                file(temp.resolve("b.zip"), "<html>Log in</html>"), "is not a zip",
                file(temp.resolve("c.zip"), zip(altered)), "is not as it was published",
                file(temp.resolve("d.zip"), zip(Map.of(KitFileInventory.PATH, claim))),
                        "inventory.txt:1: this is not a file");
        String before =
                KitFileInventory.of(FileTreeReader.read(kit, any -> true)).text();

        refusals.forEach((zip, why) -> {
            Run run = Kits.run(kit, "update-kit", zip);
            assertThat(run.exit()).isEqualTo(2);
            assertThat(run.err()).contains(why);
        });

        assertThat(KitFileInventory.of(FileTreeReader.read(kit, any -> true)).text())
                .isEqualTo(before);
    }

    /** A later kit, with another starter, jar and launcher, in which the scenario has moved. */
    private Path corrected(String title) {
        Map<String, byte[]> next = new TreeMap<>(files);
        next.keySet().removeIf(path -> path.startsWith("kit/lib/") || path.equals(KitFileInventory.PATH));
        next.put("kit/assignment/moved/walk.yaml", next.remove(WALK));
        next.put("kit/lib/playmark-new.jar", "new jar".getBytes(StandardCharsets.UTF_8));
        ZipBuilder zip = new ZipBuilder()
                .addAll("", next)
                .add("playmark", "new launcher")
                .add("src/main/java/bugblast/Actor.java", "new starter")
                .add(UnpackedKit.LABEL, new KitLabelFile(title, "bug-blast", "12345678", null).text());
        return file(
                temp.resolve(title + ".zip"),
                zip.add(KitFileInventory.PATH, KitFileInventory.of(zip.files()).text())
                        .bytes());
    }
}
