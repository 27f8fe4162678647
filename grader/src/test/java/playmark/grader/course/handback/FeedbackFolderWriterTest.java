package playmark.grader.course.handback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.finalgrade.EarnedPoints;
import playmark.grader.course.finalgrade.GradeCalculator;
import playmark.grader.course.finalgrade.SlipDays;
import playmark.grader.course.finalgrade.StudentPolicyTerms;
import playmark.grader.course.policy.HiddenFeedbackLevel;
import playmark.grader.feedback.ExplainedCause;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.CheckSelection;
import playmark.grader.grading.SubmissionGrader;
import playmark.grader.grading.WorkerAnswerCache;
import playmark.grader.grading.lateness.LatePenaltyRule;

class FeedbackFolderWriterTest {
    private static final String HIDDEN = """
            title: CanaryTitle
            rule: status.line
            hidden: true
            options: {levelBonus: 731942}
            maze: |
              #@ #s#
              ######
            steps:
              - wait: 1
              - expect: {text: CanaryExpected}
            """;
    private static final String TELLS_ALL = """
            showStatusLine();
            if (bonus != 1000) {
                String text = readGameFile("level00.dat").orElse("");
                text.lines().filter(line -> line.contains("Bonus")).forEach(line -> System.out.println("said " + line));
                throw new IllegalStateException(bonus + text);
            }""";

    /** The scenario's id, title, expectation and level. */
    private static final List<String> DETAILS = List.of("canary-id", "CanaryTitle", "CanaryExpected", "731942");

    private static final List<String> RULE_AND_HINT = List.of("status.line", "Every tick begins", "CanaryHint");

    @TempDir
    static Path temp;

    private static ScenarioSuite suite;
    private static ResultExplainer explainer;
    private static ExplainedResultViews explained;

    @TempDir
    Path results;

    /** The solution prints and throws the level in the hidden scenario, and then in a visible one. */
    @BeforeAll
    static void grade() throws IOException {
        Path folder = SmallAssignment.writeTo(temp.resolve("assignment"));
        Path file = folder.resolve("assignment.yaml");
        Files.delete(folder.resolve("status/line.yaml"));
        Packing.file(file, Files.readString(file).replaceFirst("(?s)rubric.*", "") + """
                rubric: {behaviour: 10, design: 2}
                causes: {tries: 0}
                rules:
                  status.line: {weight: 4}
                  player.move: {weight: 6}
                design:
                  design.own-class: {kind: own-class, title: Own, weight: 1, sprites: [player, simple-zumi, complex-zumi]}
                """);
        Packing.file(folder.resolve("canary-id.yaml"), HIDDEN);
        Packing.file(folder.resolve("player/throws.yaml"), SmallAssignment.WALK + "options: {levelBonus: 555123}\n");
        suite = ScenarioSuite.read(AssignmentReader.read(file));
        explainer = new ResultExplainer(suite);
        ExplainedResultViews both = explainer.searchForBoth(
                new SubmissionGrader(suite, WORKERS, CheckSelection.ALL)
                        .examine(
                                referenceWith("StudentWorld.java", "showStatusLine();", TELLS_ALL),
                                WorkerAnswerCache.none()),
                WORKERS,
                WorkerAnswerCache.none());
        ExplainedResult whole = both.whole();
        List<ExplainedFailure> findings = new ArrayList<>(whole.findings());
        findings.set(0, findings.get(0).named(new MistakeHint("canary-id", "CanaryMistake", "CanaryHint")));
        explained = new ExplainedResultViews(
                new ExplainedResult(
                        whole.result(),
                        "r1",
                        findings,
                        List.of(),
                        whole.next(),
                        whole.classes(),
                        whole.sources(),
                        null),
                both.visible());
    }

    private static FeedbackRecipient student(String name, String id, String... steps) {
        return new FeedbackRecipient(
                new StudentIdentity(name, id, "", id + "@example.edu"),
                new FinalGradeNotice(name, 3.5, 12, "hash42", "rev42", List.of(steps), List.of(), List.of()));
    }

    private Collection<String> send(
            HiddenFeedbackLevel shown, String id, ExplainedResultViews told, FeedbackRecipient... members) {
        FeedbackFolderWriter returns =
                FeedbackFolderWriter.begin(results, suite.assignment(), explainer, shown, Set.of());
        returns.add(id, told, List.of(members));
        returns.addMissing(student("=Student Z", "99", "nothing handed in: 0"));
        return returns.finish(
                Stream.of(members)
                        .map(FeedbackRecipient::student)
                        .filter(student -> !student.lmsId().isEmpty())
                        .collect(Collectors.toSet()),
                null);
    }

    /** Every file that is returned, and every file in the zip, by path. */
    private Map<String, String> returned() throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (var file :
                FileTreeReader.read(results.resolve("feedback"), path -> true).entrySet()) {
            files.put(file.getKey(), new String(file.getValue(), UTF_8));
            try (var zip = new ZipInputStream(new ByteArrayInputStream(file.getValue()))) {
                for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                    files.put("zip:" + entry.getName(), new String(zip.readAllBytes(), UTF_8));
                }
            }
        }
        return files;
    }

    private String everythingAt(HiddenFeedbackLevel shown) throws IOException {
        send(shown, "7", explained, student("Student A", "7", "earned 3.5"));
        assertThat(returned()).hasSize(6);
        return returned().toString();
    }

    @Test
    void eachSettingShowsItsShareOfAHiddenScenarioAndLeavesNothingOfAMoreGenerousOne() throws IOException {
        assertThat(everythingAt(HiddenFeedbackLevel.ALL))
                .contains("canary-id", "CanaryTitle", "CanaryMistake", "731942", "tick 1 | said ")
                .contains(RULE_AND_HINT)
                .doesNotContain(temp.toString(), results.toString(), "--only canary-id");
        assertThat(everythingAt(HiddenFeedbackLevel.HINT))
                .contains(RULE_AND_HINT)
                .doesNotContain(DETAILS)
                .doesNotContain("CanaryMistake", temp.toString(), results.toString());
        assertThat(everythingAt(HiddenFeedbackLevel.SCORE))
                .containsPattern("hidden +0 / 4\n")
                .doesNotContain(DETAILS)
                .doesNotContain(RULE_AND_HINT)
                .doesNotContain("CanaryMistake", temp.toString(), results.toString());
    }

    @Test
    void theArithmeticOfAVoidedHiddenCheckGivesNeitherItsIdNorTheReason() {
        var terms = new StudentPolicyTerms(
                Map.of("canary-id", "CanaryReason"), null, LatePenaltyRule.NONE, SlipDays.NONE, 0, false, List.of());
        assertThat(GradeCalculator.of(EarnedPoints.of(explained.whole().result()), List.of(), terms)
                        .steps())
                .containsExactly("earned 5", "a hidden check voided +4 = 9");
    }

    @Test
    void aVisibleFailureThatStaffSeeFoldedUnderAHiddenOneIsExplainedInFull() throws IOException {
        assertThat(explained.whole().findings())
                .extracting(ExplainedFailure::follows)
                .containsExactly(null, "canary-id");
        everythingAt(HiddenFeedbackLevel.SCORE);
        assertThat(returned().get("7/report.txt"))
                .contains("IllegalStateException: 555123", "tick 1 | said ", "--only player/throws")
                .doesNotContain("may also mend");
    }

    @Test
    void whatOnlyAHiddenScenarioDrewIsInNeitherTheTreeNorADesignFinding() {
        assertThat(explained.whole().classes()).anyMatch(each -> each.sprites().contains("simple-zumi"));
        assertThat(explained.visible().classes())
                .noneMatch(each -> each.sprites().contains("simple-zumi"));
        var real = explained.whole().result().checksOf(RubricPart.DESIGN).get(0);
        var told = explained.visible().result().checksOf(RubricPart.DESIGN).get(0);
        assertThat(told).isEqualTo(real);
        assertThat(told.message()).isEmpty();
    }

    @Test
    void aGroupSharesOneCopyOnlyWhileItsAwardsAgree() throws IOException {
        FeedbackRecipient first = student("Student_A", "7", "earned 3.5");
        send(HiddenFeedbackLevel.SCORE, "pair", explained, first, student("Student B", "8", "earned 3.5"));
        assertThat(List.of(returned().get("pair/report.txt"), returned().get("pair/report.html")))
                .allSatisfy(report -> assertThat(report)
                        .contains("Final grade of Student_A, Student B: 3.5 / 12", "earned 3.5", "hash42", "rev42"));

        send(HiddenFeedbackLevel.SCORE, "pair", explained, first, student("Student B", "8", "adjustment (illness)"));
        Map<String, String> files = returned();
        assertThat(files).doesNotContainKey("pair/report.txt");
        assertThat(files.get("zip:Student A_7_assignsubmission_file_/report.html"))
                .isEqualTo(files.get("pair/member-1/report.html"))
                .doesNotContain("illness", "Student B");
        assertThat(files.get("zip:Student B_8_assignsubmission_file_/report.txt"))
                .contains("illness");
        assertThat(files.get("mail-merge.csv").lines())
                .hasSize(4)
                .contains("Student_A,7@example.edu,7,3.5,12,earned 3.5,pair/member-1/report.html,"
                        + "pair/member-1/report.txt,hash42,rev42")
                .anyMatch(line -> line.matches("\"?'=Student Z.*nothing handed in: 0,,,hash42,rev42"));
    }

    @Test
    void aStudentWhoHasGoneLeavesNoCopyAndTheStaffsOwnFilesStay() throws IOException {
        everythingAt(HiddenFeedbackLevel.ALL);
        Packing.file(results.resolve("feedback/notes.txt"), "ours");
        Collection<String> advice = send(HiddenFeedbackLevel.SCORE, "b", explained, student("Student B", ""));
        assertThat(returned())
                .containsOnlyKeys(
                        "b/report.html", "b/report.txt", "mail-merge.csv", "moodle-feedback.zip", "notes.txt");
        assertThat(results.resolve("feedback/7")).doesNotExist();
        assertThat(advice).singleElement().asString().contains("participant id", "Student B");
    }

    @Test
    void theCauseOfAGraderErrorIsForStaffAtEverySetting() throws IOException {
        RawResult broken = new SubmissionGrader(suite, WORKERS, CheckSelection.ALL)
                .graderError(new IOException(temp + " canary-id"));
        ExplainedResult bare = ExplainedResult.of(broken, "r1");
        for (HiddenFeedbackLevel shown : HiddenFeedbackLevel.values()) {
            send(shown, "7", new ExplainedResultViews(bare, bare), student("Student A", "7"));
            assertThat(returned().toString())
                    .contains("The grader failed")
                    .doesNotContain(temp.toString(), "canary-id");
        }
    }

    @Test
    void aStudentIsShownTheLineOfACauseButNotItsEditUnlessTheAssignmentSaysSo() throws IOException {
        ExplainedResult whole = explained.whole();
        var cause = new FailureCause("status.line", List.of("canary-id"), 4, "Player.java", 1, true, null);
        var told = new ExplainedResult(
                whole.result(),
                "r1",
                whole.findings(),
                List.of(new ExplainedCause(cause, "", "CanaryLine", "CanaryEdit")),
                null,
                List.of(),
                whole.sources(),
                null);
        send(HiddenFeedbackLevel.ALL, "7", new ExplainedResultViews(told, told), student("Student A", "7"));
        assertThat(returned().toString()).contains("CanaryLine").doesNotContain("CanaryEdit");
    }
}
