package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.engine.Game;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

/** What a TA who is new to the command gets wrong. */
class SlipsTest {
    private static final Game OTHER = Game.all().get(1);
    private static final Map<String, String> FOR_OTHER =
            Map.of("World.java", "import " + OTHER.studentPackage() + ".*; class World {");
    private static final Map<String, String> NOTHING = Map.of("notes.txt", "none");

    @TempDir
    Path temp;

    private int exports;

    private Path out(String file) {
        return temp.resolve("results").resolve(file);
    }

    private static Work work(char student, Map<String, String> sources) {
        return new Work("Student " + student, 101 + student - 'A', sources);
    }

    private Run run(List<Work> works, Object... options) {
        Path zip = Packing.file(temp.resolve(exports++ + ".zip"), Packing.zip(Exports.canvas(works)));
        List<Object> command = new ArrayList<>(List.of("grade-class", zip, "--out", out(""), "--jobs", 1));
        command.addAll(List.of(options));
        return Run.of(command.toArray());
    }

    private String grade(List<Work> works, Object... options) {
        List<Object> all = new ArrayList<>(List.of("--assignment", SmallAssignment.writeTo(temp.resolve("course"))));
        all.addAll(List.of(options));
        Run run = run(works, all.toArray());
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        return run.out();
    }

    @Test
    void aClassForAnotherGameIsRefusedUnlessTheAssignmentWasChosen() {
        List<Work> works = List.of(work('A', FOR_OTHER), work('B', NOTHING), work('C', FOR_OTHER));
        Run forgot = run(works);
        assertThat(forgot.exit()).isEqualTo(2);
        assertThat(forgot.err()).contains("Add --assignment " + OTHER.id());
        assertThat(out("")).doesNotExist();

        assertThat(grade(works))
                .startsWith("Held: 2 students")
                .contains("studenta (101): the code is for " + OTHER.title());
        assertThat(out("canvas.csv")).content().contains("102,,0").doesNotContain("101", "103");
    }

    @Test
    void aPartialExportTakesNobodysGradeOrFeedback() throws IOException {
        Packing.file(
                out("policy/roster.csv"),
                "name,id\nStudent A,101\nStudent B,102\nStudent C,103\nStudent D,104\nStudent E,105\n");
        Packing.file(out("policy/groups.csv"), "group,student\nPair,101\nPair,102\n");
        Packing.file(out("policy/adjustments.csv"), "student,points,reason\n102,-1,A slip\n");
        assertThat(grade(List.of(work('A', REFERENCE.main()), work('E', FOR_OTHER))))
                .contains("another game:\n  Student E (105): the code is for " + OTHER.title())
                .containsPattern("Student E \\(105\\): Your code does not compile: .*World.java:1");
        assertThat(out("index.html")).content().contains("Handed in another game (1)", "Cannot be graded (1)");
        String feedback = Files.readString(out("feedback/101/member-2/report.txt"));
        List<String> before = Files.readAllLines(out("gradebook.csv")).subList(1, 3);

        for (int again = 0; again < 2; again++) {
            assertThat(grade(List.of(work('C', NOTHING))))
                    .contains("from an earlier one:\n  Student A (101)", "Handed in nothing:\n  Student D")
                    .doesNotContain("10 -> ", "9 -> ");
            assertThat(out("canvas.csv"))
                    .content()
                    .contains("101,,10", "102,,9", "103,,0")
                    .doesNotContain("104", "105");
            assertThat(Files.readString(out("gradebook.csv")).replace("not-in-export", ""))
                    .contains(before);
            assertThat(out("feedback/101/member-2/report.txt")).hasContent(feedback);
            assertThat(out("feedback/mail-merge.csv")).content().containsPattern("Student B.*101/member-2/report");
        }
    }

    @Test
    void workThatAStoppedRunNeverRecordedIsHeldAndGetsNoZero() {
        Packing.file(out("policy/policy.yaml"), "missing: zero");
        Packing.file(out("policy/roster.csv"), "name,id\nStudent A,101\nStudent B,102\n");
        Packing.file(out("submissions/101/report.txt"), "graded");
        assertThat(grade(List.of(work('B', NOTHING)))).contains("exported again:\n  Student A (101)");
        assertThat(out("canvas.csv")).content().contains("102").doesNotContain("101");
    }

    @Test
    void aFolderForAnotherAssignmentSaysHowToGoOn() {
        grade(List.of(work('A', NOTHING)));
        Run forgot = run(List.of(work('A', NOTHING)));
        assertThat(forgot.exit()).isEqualTo(2);
        assertThat(forgot.err()).contains("add its --assignment", "made by mistake can be deleted");
    }

    @Test
    void aRunThatWouldLoseThePolicyIsRefused() throws IOException {
        List<Work> works = List.of(work('A', NOTHING));
        Path policy = temp.resolve("pol");
        Packing.file(policy.resolve("adjustments.csv"), "student,points,reason\n101,1,An appeal\n");
        grade(works, "--policy", policy);

        Run forgot = run(works, "--assignment", temp.resolve("course"));
        assertThat(forgot.exit()).isEqualTo(2);
        assertThat(forgot.err()).contains("the last run used the policy in '" + policy + "'");
        assertThat(out("canvas.csv")).content().contains("101,,1");

        grade(works, "--policy", Files.createDirectory(temp.resolve("none")));
        assertThat(grade(works)).doesNotContain("An appeal");
    }

    private Path courseWithTests() throws IOException {
        Path course = SmallAssignment.writeTo(temp.resolve("course"));
        Path file = course.resolve("assignment.yaml");
        Packing.file(file, Files.readString(file).replace("behaviour: 10}", "behaviour: 10, tests: 10}"));
        return course;
    }

    @Test
    void aPatchedCopyWithoutTheSubmissionsTestsIsHeld() throws IOException {
        Packing.file(out("policy/mended/World.java"), "class World {}");
        Packing.file(out("policy/patches.csv"), "student,path,penalty,reason\n101,mended,1,A typo\n");
        Map<String, String> sources =
                Map.of("World.java", "class World {", "test/WorldTest.java", "class WorldTest {}");

        assertThat(run(List.of(work('A', sources)), "--assignment", courseWithTests())
                        .out())
                .startsWith("Held: 1 student")
                .contains("it has 0 of the submission's 1 test files");
    }

    @Test
    void aVoidedScenarioCostsNothingInTheTestsPartEither() throws IOException {
        Path course = courseWithTests();
        Packing.file(course.resolve("status/line.yaml"), SmallAssignment.LINE.replace("1000", "1001"));
        Packing.file(out("policy/policy.yaml"), "void: {status/line: It was wrong.}");
        Map<String, String> sources = new TreeMap<>(REFERENCE.main());
        REFERENCE.tests().forEach((path, text) -> sources.put("test/" + path, text));

        assertThat(run(List.of(work('A', sources)), "--assignment", course).out())
                .contains(
                        "earned 12; a hidden check voided +4 = 16; the tests part, scaled by those points too +4 = 20");
        assertThat(out("canvas.csv")).content().contains("101,,20");
    }
}
