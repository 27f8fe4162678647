package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.export.LmsKind;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

/** The term that docs/tas.md walks through. Walking is worth 6 points, and the hidden status line 4. */
@Tag("slow")
class WholeTermTest {
    private static final Map<String, String> RIGHT = REFERENCE.main();
    private static final Map<String, String> WIDE_STATUS_LINE =
            referenceWith("StudentWorld.java", "%6d", "%7d").main();
    private static final Map<String, String> WALKS_BACKWARDS = referenceWith(
                    "Player.java", "step(Direction.RIGHT)", "step(Direction.LEFT)")
            .main();
    private static final Map<String, String> NO_SEMICOLON = referenceWith(
                    "Player.java", "step(Direction.RIGHT);", "step(Direction.RIGHT)")
            .main();
    private static final double HELD = -1;

    private static final String POLICY = """
            timeZone: America/Los_Angeles
            late: {graceMinutes: 15, percentPerDay: 10}
            missing: zero
            """;
    private static final String DATES = """
            deadline: 2026-03-08 23:59
            milestones:
              part-1: {title: Walking, rules: [player.move], points: 2, deadline: 2026-03-01 23:59}
              rest: {title: The rest, rules: [status.line]}
            """;

    @TempDir
    Path term;

    private LmsKind lms;
    private Path assignment;
    private Path out;
    private List<Object> command;

    @ParameterizedTest
    @EnumSource(names = {"CANVAS", "MOODLE"})
    void aWholeTermGivesTheGradesThatItsPolicySays(LmsKind from) throws IOException {
        lms = from;
        assignment = SmallAssignment.writeTo(term.resolve("course"));
        Packing.file(
                assignment.resolve("assignment.yaml"), Files.readString(assignment.resolve("assignment.yaml")) + DATES);
        partOneAndACorrectedScenario();
        theFinalDeadline();
        appeals();
        aRegradeThatLowersNobody();
        aMistakeInThePolicy();
        aResubmissionUnderAPatch();
    }

    private void partOneAndACorrectedScenario() {
        Map<String, String> fromAnOldKit = new TreeMap<>(RIGHT);
        fromAnOldKit.put("playmark-kit.yaml", "assignment: Small\ngame: bug-blast\nrevision: '0123abcd'\n");
        collect("part-1", work('A', RIGHT), work('B', RIGHT), work('C', WALKS_BACKWARDS), work('D', fromAnOldKit));
        if (lms == LmsKind.MOODLE) {
            policy("timestamps.csv", "student,submitted\n" + lines("NUMBER,2026-03-01 12:00"));
        }
        command.addAll(List.of("--milestone", "part-1"));
        Packing.file(assignment.resolve("player/walk.yaml"), SmallAssignment.WALK.replace("[2, 1]", "[3, 1]"));
        grade(0, 0, 0, 0, 0, 0);
        assertThat(column("status")).containsEntry('E', "missing").containsEntry('F', "missing");

        Packing.file(assignment.resolve("player/walk.yaml"), SmallAssignment.WALK);
        assertThat(grade(2, 2, 0, 2, 0, 0)).contains("4 needed no new replay", "0 -> 2", "now passes player/walk");
        assertThat(column("max").values()).containsOnly("2");
        assertThat(column("flags").get('D')).contains("outdated-kit");
        assertThat(column("flags").get('A')).doesNotContain("outdated-kit");
        assertThat(out.resolve("index.html")).content().contains("Needs you", "outdated kit", "0123abcd");
    }

    /** The deadline is 06:59 UTC on 9 March, since the clocks in Los Angeles go forward that day. */
    private void theFinalDeadline() {
        collect("final", late('A', RIGHT), late('C', WIDE_STATUS_LINE), late('D', RIGHT), work('E', NO_SEMICOLON));
        policy("groups.csv", "group,student\nPair 1,a@example.edu\nPair 1,b@example.edu\n");
        // Canvas marks three as late, and this worksheet gives no time for anybody.
        assertThat(grade(HELD, HELD, HELD, HELD, lms == LmsKind.CANVAS ? 0 : HELD, 0))
                .startsWith("Held: ");
        assertThat(column("flags")).containsEntry('C', "unknown-lateness");

        policy("timestamps.csv", """
                student,submitted
                101,2026-03-09T07:10:00Z
                103,2026-03-10T07:30:00Z
                104,2026-03-11 12:00
                105,2026-03-08 20:00
                """);
        policy("extensions.csv", "student,deadline,reason\nStudent D,2026-03-12 23:59,Illness\n");
        // A is within the grace. C is 31 minutes into a second day, and keeps 80% of 6. D has the extension.
        assertThat(grade(10, 10, 4.8, 10, 0, 0)).contains("4 needed no new replay");
        assertThat(column("id").get('B')).isEqualTo(column("id").get('A'));
        assertThat(column("days_late")).containsEntry('C', "2");
        assertThat(column("status")).containsEntry('E', "ungradable").containsEntry('F', "missing");
    }

    private void appeals() throws IOException {
        Packing.folder(out.resolve("policy/patched/105"), RIGHT);
        policy("patches.csv", "student,path,penalty,reason\n105,patched/105,1,A missing semicolon\n");
        policy("adjustments.csv", "student,points,reason\n103,0.5,Found a fault in the handout\n");
        grade(10, 10, 4.8 + 0.5, 10, 10 - 1, 0);
        assertThat(column("arithmetic").get('C')).contains("Found a fault in the handout");
        assertThat(column("arithmetic").get('E')).contains("A missing semicolon");
        assertThat(column("submission").get('C')).matches("\\p{XDigit}+");
        assertThat(column("revision").get('C')).matches("\\p{XDigit}+");

        assertThat(out.resolve("submissions/103/report.html")).content().contains("status/line");
        assertThat(out.resolve("feedback/103/report.html"))
                .content()
                .contains("5.3", "Found a fault")
                .doesNotContain("status/line", "is padded");
        assertThat(out.resolve("feedback/mail-merge.csv")).content().contains("c@example.edu", "5.3");
        assertThat(Files.exists(out.resolve("feedback/moodle-feedback.zip"))).isEqualTo(lms == LmsKind.MOODLE);
    }

    /** The status line should have been the wide one, which C alone has. */
    private void aRegradeThatLowersNobody() throws IOException {
        Packing.file(assignment.resolve("status/line.yaml"), SmallAssignment.LINE.replace("   1000", "    1000"));
        policy("policy.yaml", POLICY + "neverLower: true\n");
        assertThat(grade(10, 10, 8 + 0.5, 10, 9, 0)).contains("4 needed no new replay", "5.3 -> 8.5");
        assertThat(column("earned")).containsEntry('A', "6");
        try (Stream<Path> records = Files.list(out.resolve("history"))) {
            assertThat(records).anySatisfy(file -> assertThat(file).content().contains("5.3"));
        }

        policy("policy.yaml", POLICY + "void: {status/line: The handout allowed both.}\n");
        assertThat(grade(6 + 4, 6 + 4, 8.5, 6 + 4, 6 + 4 - 1, 0)).contains("4 needed no new replay");
    }

    private void aMistakeInThePolicy() throws IOException {
        String released = Files.readString(out.resolve("gradebook.csv"));
        policy("adjustments.csv", "student,points,reason\n103,1,More\n999,1,Nobody\n");
        assertRefused("adjustments.csv:3:", "999");
        policy("adjustments.csv", "student,points,reason\n");
        policy("policy.yaml", POLICY + "void: {status/lien: Misspelt}\n");
        assertRefused("policy.yaml:4:", "status/line");
        policy("policy.yaml", POLICY + "deadline: 2026-02-30 23:59\n");
        assertRefused("policy.yaml:4:", "2026-02-30");
        assertThat(out.resolve("gradebook.csv")).content().isEqualTo(released);
    }

    private void aResubmissionUnderAPatch() {
        collect("final", late('A', RIGHT), late('C', WIDE_STATUS_LINE), late('D', RIGHT), work('E', RIGHT));
        // E's time was that of the earlier work, and only Canvas shows that the new work is on time too.
        assertThat(grade(6, 6, 8, 6, lms == LmsKind.CANVAS ? 6 : HELD, 0))
                .contains("patches.csv:2 patches other sources");
    }

    private void assertRefused(String... message) {
        Run run = Run.of(command.toArray());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private static Work work(char student, Map<String, String> sources) {
        return new Work("Student " + student, idOf(student), sources);
    }

    private static Work late(char student, Map<String, String> sources) {
        return new Work("Student " + student, idOf(student), true, sources);
    }

    private static int idOf(int student) {
        return 101 + student - 'A';
    }

    /** A line for each of the six students, from their letter, their id and their letter in lower case. */
    private static String lines(String pattern) {
        return IntStream.rangeClosed('A', 'F')
                .mapToObj(letter -> pattern.replace("LETTER", Character.toString(letter))
                        .replace("NUMBER", Integer.toString(idOf(letter)))
                        .replace("EMAIL", Character.toString(Character.toLowerCase(letter)) + "@example.edu"))
                .collect(Collectors.joining("\n", "", "\n"));
    }

    private void collect(String name, Work... works) {
        out = term.resolve(name);
        Map<String, Object> export =
                lms == LmsKind.CANVAS ? Exports.canvas(List.of(works)) : Exports.moodle(List.of(works));
        Path zip = Packing.file(term.resolve(name + ".zip"), Packing.zip(export));
        command = new ArrayList<>(List.of("grade-class", zip, "--out", out, "--assignment", assignment, "--jobs", 1));
        policy("policy.yaml", POLICY);
        policy("roster.csv", "name,id,email\n" + lines("Student LETTER,NUMBER,EMAIL"));
        if (lms == LmsKind.MOODLE) {
            String worksheet = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,"
                    + "Last modified (submission),Last modified (grade),Feedback comments\n"
                    + lines("Participant NUMBER,Student LETTER,EMAIL,,," + (name.equals("final") ? 10 : 2)
                            + ".00,Yes,-,-,");
            command.addAll(List.of("--worksheet", Packing.file(term.resolve(name + ".csv"), worksheet)));
        }
    }

    private void policy(String file, String text) {
        Packing.file(out.resolve("policy").resolve(file), text);
    }

    /** Runs the TA's command, and checks the grades of A to F in the gradebook and in the upload. */
    private String grade(double... expected) {
        Run run = Run.of(command.toArray());
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        CsvTable upload =
                CsvTable.read(out.resolve(lms == LmsKind.CANVAS ? "canvas.csv" : "moodle.csv"), "ID", "Identifier");
        int id = upload.column("ID", "Identifier");
        int grade = upload.find("Grade").orElse(upload.width() - 1);
        assertThat(upload.rows().stream()
                        .filter(row -> !row.cell(id).isEmpty())
                        .sorted((one, other) -> one.cell(id).compareTo(other.cell(id)))
                        .mapToDouble(row -> PointsMath.round(Double.parseDouble(row.cell(grade))))
                        .toArray())
                .as(run.out())
                .containsExactly(
                        DoubleStream.of(expected).filter(score -> score != HELD).toArray());
        assertThat(column("score").values().stream()
                        .mapToDouble(cell -> cell.isEmpty() ? HELD : Double.parseDouble(cell))
                        .toArray())
                .containsExactly(expected);
        return run.out();
    }

    /** A column of the gradebook, by each student's letter. */
    private Map<Character, String> column(String name) {
        CsvTable gradebook = CsvTable.read(out.resolve("gradebook.csv"), "email");
        Map<Character, String> cells = new TreeMap<>();
        gradebook
                .rows()
                .forEach(row -> cells.put(
                        Character.toUpperCase(
                                row.cell(gradebook.column("email")).charAt(0)),
                        row.cell(gradebook.column(name))));
        assertThat(cells).hasSameSizeAs(gradebook.rows());
        return cells;
    }
}
