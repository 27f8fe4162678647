package playmark.grader.authoring.platform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.RawResult;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.grading.lateness.LatePenaltyRule;

class FormatsTest {
    private static final LatePenaltyRule TENTH = new LatePenaltyRule(Duration.ZERO, 10);

    @TempDir
    static Path temp;

    private static ScenarioSuite suite;
    private static PlatformResult grade;

    /** The reference fails one open and one hidden scenario here, and the rubric has a tests part. */
    @BeforeAll
    static void grade() throws IOException {
        Path folder = SmallAssignment.writeTo(temp.resolve("small"));
        Path file = folder.resolve("assignment.yaml");
        Packing.file(
                file,
                Files.readString(file)
                        .replaceAll("reference: .*\n", "")
                        .replace("behaviour: 10", "behaviour: 10, tests: 10"));
        Packing.file(folder.resolve("player/far.yaml"), SmallAssignment.WALK.replace("[2, 1]", "[9, 1]"));
        Packing.file(folder.resolve("status/line.yaml"), SmallAssignment.LINE.replace("Score:", "SECRET"));
        suite = ScenarioSuite.read(AssignmentReader.read(file));
        grade = PlatformGradingRun.of(
                suite, BugBlastFixtures.game(BugBlastFixtures.REFERENCE.main()), WORKERS, line -> {});
    }

    private static JsonNode json(String text) throws IOException {
        return new ObjectMapper().readTree(text);
    }

    @Test
    void gradescopeHoldsBackHiddenScenariosAndTheScoreThatDependsOnThem() throws IOException {
        JsonNode result = json(GradescopePackage.result(grade, TENTH, 2));
        assertThat(result.path("score").asDouble()).isEqualTo(2.4);
        assertThat(result.path("output").asText())
                .contains("2 days late", "20%")
                .doesNotContain("SECRET");
        assertThat(result.path("tests"))
                .filteredOn(test -> test.path("visibility").asText().equals("visible"))
                .hasSize(3)
                .anySatisfy(test -> assertThat(test.path("output").asText()).contains("Rule player.move"))
                .allSatisfy(test -> {
                    assertThat(test.toString()).doesNotContain("SECRET", "status/line");
                    assertThat(test.has("score"))
                            .isEqualTo(!test.path("name").asText().contains("(tests/"));
                });
        assertThat(result.path("tests"))
                .filteredOn(test -> test.path("visibility").asText().equals("after_published"))
                .hasSize(2)
                .anySatisfy(test -> assertThat(test.path("output").asText()).contains("SECRET"));
    }

    @Test
    void theOtherTwoShowOnlyTheHiddenScenariosSum() throws IOException {
        assertThat(List.of(PrairieLearnPackage.result(grade), AutolabPackage.result(grade)))
                .allSatisfy(text -> assertThat(text)
                        .contains("Hidden scenarios", "Rule player.move")
                        .doesNotContain("SECRET", "status/line", "padded"));
        assertThat(json(PrairieLearnPackage.result(grade)).path("score").asDouble())
                .isEqualTo(0.15);
        assertThat(AutolabPackage.result(grade))
                .endsWith("\n{\"scores\":{\"Autograder\":0,\"Behaviour\":3.0,\"Tests\":0.0}}\n");
    }

    @Test
    void prairieLearnsResultStaysUnderAMegabyte() throws IOException {
        var row = new PlatformResult.Row(grade.open().get(0).check(), "✗".repeat(20_000));
        String text = PrairieLearnPackage.result(
                new PlatformResult(grade.result(), "r", Collections.nCopies(20, row), List.of(), null));
        assertThat(text).hasSizeLessThan(1_000_000).matches("\\p{ASCII}*");
        assertThat(json(text).path("tests")).hasSize(20);
    }

    @Test
    void ourFaultGivesNoScoreAndNeverItsCause() throws IOException {
        PlatformResult ours = PlatformResult.withoutRows(
                new RawResult(
                        "t",
                        RawResult.Status.GRADER_ERROR,
                        "SECRET",
                        List.of(),
                        grade.result().checks()),
                "r");
        assertThat(List.of(PrairieLearnPackage.result(ours), AutolabPackage.result(ours)))
                .allSatisfy(text ->
                        assertThat(text).contains("not your submission's fault").doesNotContain("SECRET"));
        assertThat(PrairieLearnPackage.result(ours))
                .contains("\"gradable\":false")
                .doesNotContain("\"score\"");
        assertThat(AutolabPackage.result(ours)).endsWith("{\"scores\":{\"Autograder\":0},\"grader_error\":true}\n");
        assertThatThrownBy(() -> GradescopePackage.result(ours, TENTH, 0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void anUngradableSubmissionIsToldWhy() {
        PlatformResult refused =
                PlatformGradingRun.of(suite, SubmissionSources.refused("No List<Actor> here."), WORKERS, line -> {});
        assertThat(GradescopePackage.result(refused, TENTH, 0))
                .contains("No List<Actor>", "\"score\":0.0", "\"grader_error\":false");
        assertThat(PrairieLearnPackage.result(refused)).contains("No List<Actor>", "\"gradable\":false");
        assertThat(AutolabPackage.result(refused)).contains("No List<Actor>", "\"Behaviour\":0.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                             | 3
            [{"assignment": {"due_date": null}}]                           | 3
            [{"assignment": {"due_date": "2026-03-03T00:00:00-08:00"}}]     | 1
            [{}, {"assignment": {"due_date": "2026-03-03T20:00:00+00:00"}}] | 0
            """)
    void aStudentsOwnDueDateWins(String users, long days) {
        Path file = Packing.file(temp.resolve("metadata.json"), """
                {"created_at": "2026-03-03T12:00:00.000000-08:00", "users": USERS,
                 "assignment": {"due_date": "2026-03-01T00:00:00.000000-08:00"}}
                """.replace("USERS", users));
        assertThat(GradescopeLatenessReader.daysLate(file, TENTH, ZoneOffset.UTC))
                .isEqualTo(days);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-01T23:59:00-05:00 | 2026-03-01T23:59:59.999999-05:00 | 0
            2026-03-01T23:59:00-05:00 | 2026-03-02T00:00:00-05:00        | 1
            2026-03-01T23:59:00-05:00 | 2026-03-02T23:59:30-05:00        | 1
            2026-03-01T23:59:10-05:00 | 2026-03-01T23:59:30-05:00        | 1
            2026-10-31T17:00:00-07:00 | 2026-11-01T16:30:00-08:00        | 1
            2026-03-07T20:00:00-05:00 | 2026-03-08T20:30:00-04:00        | 2
            """)
    void aDeadlineLastsItsMinuteAndDaysAreTheCoursesCalendarDays(String due, String submitted, long days) {
        Path file = Packing.file(
                temp.resolve("dates.json"),
                "{\"created_at\": \"%s\", \"assignment\": {\"due_date\": \"%s\"}}".formatted(submitted, due));
        assertThat(GradescopeLatenessReader.daysLate(file, TENTH, ZoneId.of("America/New_York")))
                .isEqualTo(days);
    }

    @Test
    void missingDatesAreNotGuessed() {
        assertThatThrownBy(() -> GradescopeLatenessReader.daysLate(
                        Packing.file(temp.resolve("empty.json"), "{}"), TENTH, ZoneOffset.UTC))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("empty.json:1: due_date");
    }

    @ParameterizedTest
    @CsvSource({
        "autolab, --late-penalty, 10, only for gradescope",
        "autolab, --time-zone, UTC, only for gradescope",
        "gradescope, --late-penalty, 101, from 0 to 100",
        "gradescope, --time-zone, Nowhere, --time-zone",
        "gradescope, --image, course/grader, only for prairielearn"
    })
    void anOptionThatWouldNotApplyIsRefused(String target, String option, String value, String why) {
        Run run = Run.of("publish", target, option, value, "--out", temp.resolve("no.zip"));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(why);
    }
}
