package playmark.grader.app.mark;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import playmark.grader.app.cli.Playmark;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.fixtures.Browser;
import playmark.grader.fixtures.Exports;
import playmark.grader.fixtures.Exports.Work;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

@Tag("browser")
class MarkingPageTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private static final String MANUAL = """
        design:
          design.fields: {kind: private-fields, title: Fields are private, weight: 0}
        manual:
          style:
            title: Style
            points: 10
            deductions:
              magic: {title: Magic numbers, points: 2}
              names: {title: Unclear names, points: 1}
          notes: {title: Notes, points: 2}
        """;

    @TempDir
    Path root;

    private Path assignment;

    private Path grade() {
        Path results = root.resolve("results");
        Run run =
                Run.of("grade-class", root.resolve("class"), "--assignment", assignment, "--out", results, "--jobs", 1);
        assertThat(run.exit()).as(run.err()).isZero();
        return results;
    }

    @Test
    void threeAreMarkedByKeyboardAndAKilledServerLosesNothing() throws Exception {
        assignment = SmallAssignment.writeTo(root.resolve("course"));
        Files.writeString(assignment.resolve("assignment.yaml"), MANUAL, StandardOpenOption.APPEND);
        Map<String, String> untidy = referenceWith(
                        "Actor.java", "private boolean alive", "/* " + MARKUP + " */ boolean alive")
                .main();
        Map<String, String> backwards = referenceWith("Player.java", "step(Direction.RIGHT)", "step(Direction.LEFT)")
                .main();
        Packing.folder(
                root.resolve("class"),
                Exports.canvas(List.of(
                        new Work("Student A", 101, untidy),
                        new Work("Student B", 102, backwards),
                        new Work("Student C", 103, REFERENCE.main()))));
        Path results = grade();

        Process server = new ProcessBuilder(
                        InstallationPaths.java().toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Playmark.class.getName(),
                        "mark",
                        results.toString(),
                        "--marker",
                        "one",
                        "--no-open")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var browser = new Browser()) {
            browser.resize(1360, 760);
            browser.open(server.inputReader(StandardCharsets.UTF_8).readLine());
            browser.awaitText("#progress", "Marked 0 of 3");
            markByKeyboard(browser);
            assertThat(browser.errors()).isEmpty();

            server.destroyForcibly().waitFor();
            browser.press("c", "Too late", Keys.ENTER);
            browser.awaitText("#unsaved", "Playmark has stopped");
            assertThat(browser.find("#text").getDomProperty("value")).isEqualTo("Too late");

            CsvTable gradebook = CsvTable.read(grade().resolve("gradebook.csv"), "id");
            assertThat(gradebook.rows())
                    .map(row -> row.cell(gradebook.column("score")))
                    .containsExactly("19", "11.5", "18.5");
            browser.open(results.resolve("feedback/101/report.html").toUri().toString());
            browser.find(".hand-marks a").click();
            browser.screenshot(Path.of("target", "screenshots", "marked-report.png"));
            assertThat(browser.text(".listing li:target"))
                    .contains("boolean alive", "Magic numbers (-3)", MARKUP + " is no comment");
            assertThat(results.resolve("feedback/102/report.txt"))
                    .content()
                    .contains("Player.java:", "Copied lines (-1.5)", "Besides the checks, staff mark by hand");
            assertThat(results.resolve("feedback/103/report.txt"))
                    .content()
                    .contains("Notes: 1.5 / 2")
                    .doesNotContain("Unclear names");
        } finally {
            server.destroyForcibly();
        }
    }

    private static void markByKeyboard(Browser browser) throws Exception {
        find(browser, "101");
        browser.press("g", "1", "c", MARKUP + " is no comment", Keys.ENTER);
        browser.awaitText("#code [aria-current]", "is no comment");
        browser.screenshot(Path.of("target", "screenshots", "marking.png"));
        assertThat(browser.text("#code [aria-current]")).contains(MARKUP + " */ boolean alive");
        assertThat(browser.text("#code [aria-current] .token.keyword")).isEqualTo("boolean");
        assertThat(browser.text("#evidence")).contains("Actor", "Fields are private");
        browser.press("f");
        browser.awaitText("#progress", "Marked 1 of 3");

        find(browser, "102");
        browser.press("g", "d", "Copied lines", Keys.ENTER, "-1,5", Keys.ENTER, "j", "1", "f");
        browser.awaitText("#progress", "Marked 2 of 3");

        browser.awaitText("#name", "103");
        browser.press("]", "j", "j", "2", "x", "1", "e", "1", Keys.ENTER, "3", Keys.ENTER, "i", "p", "9", Keys.ENTER);
        browser.awaitText("#unsaved", "from 0 to 2");
        browser.press("1.5", Keys.ENTER, "f");
        browser.awaitText("#progress", "All done");
    }

    private static void find(Browser browser, String id) throws InterruptedException {
        browser.press("/", id, Keys.ENTER);
        browser.awaitText("#name", id);
    }
}
