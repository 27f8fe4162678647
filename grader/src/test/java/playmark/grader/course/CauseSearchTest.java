package playmark.grader.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.ScriptedClass.BROKEN;
import static playmark.grader.course.ScriptedClass.BUGGY;
import static playmark.grader.course.ScriptedClass.EDIT;
import static playmark.grader.course.ScriptedClass.RIGHT;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.ZipFile;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.report.ResultJsonFile;

class CauseSearchTest {
    private static final String A = "studenta_101_1_World.java";
    private static final String B = "studentb_102_2_World.java";
    private static final String PLACE = "World.java:7";

    private ScriptedClass term;

    @BeforeEach
    void aClass(@TempDir Path folder) {
        term = new ScriptedClass(folder);
    }

    private List<FailureCause> causes(String folder) {
        return ResultJsonFile.read(term.out("submissions/" + folder + "/result.json"))
                .causes();
    }

    private void assertNothingWasReplaced() {
        assertThat(term.summary.moved()).isEmpty();
        assertThat(term.out("submissions/101/previous.json")).doesNotExist();
        assertThat(term.out("submissions/101/history")).doesNotExist();
        assertThat(term.out("history/grades-002.csv")).doesNotExist();
        assertThat(term.upload()).startsWith("101=6");
    }

    @Test
    void gradesAreWrittenFirstAndOnlyThoseWhoFailedAScenarioAreSearched() throws IOException {
        List<String> searched = new ArrayList<>();
        term.beforeSearch = () -> assertThat(causes("101")).isEmpty();
        term.afterSearch = found -> {
            searched.add(term.upload() + " " + term.cells("studenta", "score"));
            return found;
        };
        term.grade(A, BUGGY, B, RIGHT, "studentc_103_3_World.java", BROKEN);

        assertThat(searched).containsExactly("101=6 102=10 103=0 6");
        assertThat(causes("101")).extracting(FailureCause::line).containsExactly(7);
        assertThat(term.out("index.html")).content().contains(PLACE);
        for (String report : List.of("submissions/101/report", "feedback/101/report")) {
            assertThat(term.out(report + ".txt")).content().contains(PLACE);
            assertThat(term.out(report + ".html")).content().contains(PLACE);
        }
        assertThat(Files.readAllLines(term.out("feedback/mail-merge.csv"))).hasSize(4);
        assertNothingWasReplaced();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void staffSeeTheEditAndStudentsOnlyIfTheAssignmentSaysSo(boolean shown) throws IOException {
        term.assignment("causes: {showEdits: " + shown + "}\n").grade(A, BUGGY);

        assertThat(Jsoup.parse(term.out("submissions/101/report.html")).text()).contains(EDIT);
        String copies = Files.readString(term.out("feedback/101/report.html"))
                + Files.readString(term.out("feedback/101/report.txt"));
        assertThat(copies.contains(EDIT)).isEqualTo(shown);
    }

    @Test
    void moodlesZipHoldsTheCopiesAsTheSearchLeftThem() throws IOException {
        term.worksheet(
                        "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\nParticipant 101,Student A,Submitted for grading,,10,-\n")
                .grade("Student A_101_assignsubmission_file/World.java", BUGGY);

        try (var zip = new ZipFile(term.out("feedback/moodle-feedback.zip").toFile())) {
            assertThat(zip.size()).isEqualTo(2);
            assertThat(zip.getInputStream(zip.getEntry("Student A_101_assignsubmission_file_/report.html")))
                    .asString(StandardCharsets.UTF_8)
                    .contains(PLACE);
        }
    }

    @Test
    void aSearchThatFailsCostsOnlyItsOwnCauses() {
        var calls = new AtomicInteger();
        term.afterSearch = found -> {
            if (calls.getAndIncrement() == 0) {
                throw new OutOfMemoryError("no room");
            }
            return found;
        };
        term.grade(A, BUGGY, B, BUGGY);

        assertThat(term.searchTroubles).singleElement().asString().contains("101", "changes no grade", "no room");
        assertThat(causes("101")).isEmpty();
        assertThat(causes("102")).hasSize(1);
        assertThat(term.out("feedback/101/report.txt")).content().contains("6 / 10");
        assertNothingWasReplaced();
    }

    @Test
    void aSearchThatComesToAnotherScoreIsThrownAway() {
        term.afterSearch = found -> ExplainedResult.of(
                found.result()
                        .with(found.result().checks().stream()
                                .map(ScoredCheck::passed)
                                .toList()),
                found.revision());
        term.grade(A, BUGGY);

        assertThat(term.searchTroubles).hasSize(1);
        assertThat(ResultJsonFile.read(term.out("submissions/101/result.json"))
                        .result()
                        .score())
                .isEqualTo(6);
        assertNothingWasReplaced();
    }

    @Test
    void aRunStoppedInTheSearchIsCompletedByTheNextAndNoRunReplacesTheResult() {
        term.afterSearch = found -> {
            throw new AssertionError("stopped");
        };
        assertThatThrownBy(() -> term.grade(A, BUGGY)).hasRootCauseMessage("stopped");
        assertThat(term.upload()).isEqualTo("101=6");

        term.afterSearch = found -> found;
        for (int run = 0; run < 2; run++) {
            term.grade(A, BUGGY);
            assertThat(causes("101")).hasSize(1);
            assertThat(term.out("index.html")).content().contains(PLACE);
            assertNothingWasReplaced();
        }
    }

    @Test
    void bothCopiesOfAPatchedSubmissionAreSearchedAndTheClassPageIsOfThePatch() throws IOException {
        term.policy("mended/World.java", BUGGY)
                .policy("patches.csv", "student,path,penalty,reason\n101,mended,0,a slip\n")
                .grade(A, "class World {} // buggy");

        assertThat(causes("101")).hasSize(2);
        assertThat(causes("101/patched")).hasSize(1);
        assertThat(Jsoup.parse(term.out("index.html")).select(".cause")).hasSize(1);
    }

    @Test
    void failuresAreExplainedAfterTheGradesThoughNoEditMayBeTried() throws IOException {
        term.assignment("causes: {tries: 0}\n").grade(A, BUGGY);
        assertThat(causes("101")).hasSize(1);
    }
}
