package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import playmark.grader.app.mark.MarkerShare;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.course.export.LmsKind;
import playmark.grader.fixtures.Clones;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Attempt;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.MarkerTab;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.stage.Ids;

/** A whole term with two markers, slip days and a resubmission. The checks are worth 10 points, and style 10 more. */
@Tag("slow")
class MarkedTermTest {
    private static final Map<String, String> RIGHT = REFERENCE.main();
    private static final Map<String, String> WIDE_STATUS_LINE =
            referenceWith("StudentWorld.java", "%6d", "%7d").main();
    private static final ZoneId ZONE = ZoneId.of("America/Los_Angeles");

    private static final String ASSIGNMENT = """
        deadline: 2026-03-08 23:59
        milestones:
          part-1: {title: Walking, rules: [player.move], points: 2, deadline: 2026-03-01 23:59}
          rest: {title: The rest, rules: [status.line]}
        manual:
          style: {title: Style, points: 10, deductions: {magic: {title: Magic numbers, points: 2}}}
        """;

    @TempDir
    Path term;

    private LmsKind lms;
    private Path assignment;
    private final List<Attempt> attempts = new ArrayList<>();

    @ParameterizedTest
    @EnumSource(names = {"BLACKBOARD", "BRIGHTSPACE", "GIT"})
    void aWholeTermGivesTheGradesWorkedOutBeforehand(LmsKind from) throws IOException {
        lms = from;
        assignment = SmallAssignment.writeTo(term.resolve("course"));
        Files.writeString(assignment.resolve("assignment.yaml"), ASSIGNMENT, StandardOpenOption.APPEND);

        // B is two days late, and so has one slip day left.
        handIn('a', "01T20:00", RIGHT);
        handIn('b', "03T20:00", RIGHT);
        assertThat(grade("part-1", "--milestone", "part-1")).isEqualTo("a=2 b=2 c=");
        Packing.file(
                term.resolve("final/policy/slip-days.csv"), Files.readAllBytes(term.resolve("part-1/slip-days.csv")));

        // B is three days late, and the others are on time.
        attempts.clear();
        TemporaryFolder.delete(term.resolve("clones"));
        handIn('a', "08T23:59", RIGHT);
        handIn('b', "11T09:00", RIGHT);
        handIn('c', "07T09:00", WIDE_STATUS_LINE);
        assertThat(grade("final")).isEqualTo("a= b= c=");

        Path results = term.resolve("final");
        try (var one = new MarkerTab(results, "one", new MarkerShare(List.of("L1"), 1, 1), true);
                var two = new MarkerTab(results, "two", new MarkerShare(List.of("L2"), 1, 1), false)) {
            one.send("toggle", "deduction", "magic", "line", 1).send("finish");
            two.find("Student B").send("finish").send("points", "points", 7).send("finish");
            // B has 20, less 10% for each of two days.
            assertThat(grade("final")).isEqualTo("a=18 b=16 c=13");

            // C mends the status line two days late, which slip days cover.
            handIn('c', "10T09:00", RIGHT);
            assertThat(grade("final")).isEqualTo("a=18 b=16 c=");
            two.send("unmarked").send("keep", "index", 0).send("finish");
        }
        assertThat(grade("final")).isEqualTo("a=18 b=16 c=17");
        assertThat(TextFileReader.read(results.resolve("slip-days.csv")).lines())
                .containsExactlyInAnyOrder("student,used", "a@example.edu,0", "b@example.edu,3", "c@example.edu,2");
        if (lms != LmsKind.GIT) {
            CsvTable upload = CsvTable.read(results.resolve(Ids.of(lms.name()) + ".csv"), "Username");
            assertThat(upload.rows())
                    .map(row -> row.cell(0).replace("#", "") + "=" + row.cell(1))
                    .containsExactly("a=18", "b=16", "c=17");
        }
    }

    private void handIn(char student, String time, Map<String, String> sources) throws IOException {
        var attempt = new Attempt(
                new Work("Student " + Character.toUpperCase(student), student, sources),
                String.valueOf(student),
                LocalDateTime.parse("2026-03-" + time));
        attempts.add(attempt);
        if (lms == LmsKind.GIT) {
            Clones.commit(
                    term.resolve("clones/game-" + student),
                    attempt.time().atZone(ZONE).toInstant(),
                    sources);
        }
    }

    private String grade(String name, String... options) {
        Path out = term.resolve(name);
        Packing.folder(
                out.resolve("policy"),
                Map.of(
                        "policy.yaml",
                        "timeZone: " + ZONE + "\nlate: {slipDays: 3, percentPerDay: 10}\n",
                        "roster.csv",
                        """
            name,username,email,section
            Student A,a,a@example.edu,L1
            Student B,b,b@example.edu,L2
            Student C,c,c@example.edu,L2
            """));
        Path export = lms == LmsKind.GIT
                ? term.resolve("clones")
                : Packing.file(
                        term.resolve(name + ".zip"),
                        Packing.zip(
                                lms == LmsKind.BLACKBOARD
                                        ? Exports.blackboard(attempts)
                                        : Exports.brightspace(attempts)));
        Run run = Run.of(Stream.concat(
                        Stream.of("grade-class", export, "--out", out, "--assignment", assignment, "--jobs", 1),
                        Stream.of(options))
                .toArray());
        assertThat(run.exit()).as(run.out() + run.err()).isZero();
        CsvTable gradebook = CsvTable.read(out.resolve("gradebook.csv"), "email");
        return gradebook.rows().stream()
                .map(row -> row.cell(gradebook.column("email")).charAt(0) + "=" + row.cell(gradebook.column("score")))
                .sorted()
                .collect(Collectors.joining(" "));
    }
}
