package playmark.grader.app.mark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.course.ScriptedClass.RIGHT;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.course.ScriptedClass;
import playmark.grader.course.finalgrade.GradeFlag;
import playmark.grader.fixtures.MarkerTab;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;

/** Every submission earns the checks' 10 points. */
class MarkingServerTest {
    private static final String STYLE =
            "manual: {style: {title: Style, points: 10, deductions: {magic: {title: Magic numbers, points: 2}}}}\n";
    private static final String CODE =
            "/** @author Ann */\n" + RIGHT + "\n// By STUDENT_A, 101@example.edu\nclass Other { int x = 7; }\n";

    @TempDir
    Path root;

    private ScriptedClass course;
    private Path results;

    @BeforeEach
    void gradeAClass() throws IOException {
        course = new ScriptedClass(root)
                .assignment(STYLE)
                .policy(
                        "roster.csv",
                        "name,id,email,section\nStudent A,101,101@example.edu,L1\nStudent B,102,102@example.edu,L2\nStudent C,103,103@example.edu,L2\n");
        results = grade(CODE).out("");
    }

    private ScriptedClass grade(String ofA) {
        return course.grade(
                "studenta_101_1_World.java",
                ofA,
                "studentb_102_2_World.java",
                RIGHT,
                "studentc_103_3_World.java",
                RIGHT);
    }

    private MarkerTab open(String marker) {
        return new MarkerTab(results, marker);
    }

    /** Runs some marking with the first marker's file out of sight, as on another machine. */
    private void unawareOfOne(Consumer<MarkerTab> marking) throws IOException {
        Files.move(results.resolve("marks/one.jsonl"), root.resolve("away"));
        try (MarkerTab two = open("two")) {
            marking.accept(two);
        }
        Files.move(root.resolve("away"), results.resolve("marks/one.jsonl"));
    }

    @Test
    void aDeductionCountsOnceAndItsNewValueReachesEverybody() {
        try (MarkerTab tab = open("one")) {
            tab.find("101")
                    .send("toggle", "deduction", "magic", "line", 4)
                    .send("toggle", "deduction", "magic", "line", 2)
                    .send("comment", "line", 4, "text", "Name <this>")
                    .send("finish");
            tab.find("102").send("toggle", "deduction", "magic").send("finish");
            tab.find("103").send("points", "points", 7.5);
            assertThat(grade(CODE).upload()).isEqualTo("101=18 102=18");
            assertThat(course.flagged(GradeFlag.Kind.UNMARKED)).contains("Student C", "one has not finished");

            tab.send(
                            "define",
                            "deduction",
                            "magic",
                            "text",
                            "Unnamed numbers",
                            "points",
                            0.5,
                            "seen",
                            Map.of("", tab.item("deductions/0/seen")))
                    .send("finish");
            assertThat(tab.shown().at("/progress/marked").asInt()).isEqualTo(3);
        }
        assertThat(grade(CODE).upload()).isEqualTo("101=19.5 102=19.5 103=17.5");
        assertThat(course.text("feedback/101/report.txt"))
                .contains(
                        "World.java:4: Unnamed numbers (-0.5)",
                        "World.java:2: Unnamed numbers (counted once)",
                        "World.java:4: Name <this>",
                        "int x = 7;");
    }

    @Test
    void marksMadeUnawareOfEachOtherHoldTheStudentUntilOneIsKept() throws IOException {
        try (MarkerTab one = open("one")) {
            one.find("101").send("toggle", "deduction", "magic").send("finish");
            unawareOfOne(two -> two.find("101").send("points", "points", 5).send("finish"));

            assertThat(grade(CODE).flagged(GradeFlag.Kind.MARKS_CONFLICT)).contains("one gives 8 and two gives 5");
            assertThat(one.find("101").refusalOf("finish")).contains("Settle the conflict");
            one.send("keep", "index", 1);
        }
        assertThat(grade(CODE).upload()).isEqualTo("101=15");
    }

    @Test
    void aMarkThatWasSeenIsReplacedAndCanBeTakenBack() {
        try (MarkerTab one = open("one");
                MarkerTab two = open("two")) {
            one.find("101").send("finish");
            two.find("101").send("toggle", "deduction", "magic");
            assertThat(grade(CODE).upload()).isEqualTo("101=18");
            one.find("101").send("remove", "index", 0);
        }
        assertThat(grade(CODE).upload()).isEqualTo("101=20");
    }

    @Test
    void valuesOfADeductionThatDisagreeHoldOnlyThoseWhoHaveIt() throws IOException {
        BiConsumer<MarkerTab, Integer> revalue = (tab, points) -> tab.send(
                "define",
                "deduction",
                "magic",
                "text",
                "Magic",
                "points",
                points,
                "seen",
                Map.of("", tab.item("deductions/0/seen")));
        try (MarkerTab one = open("one")) {
            revalue.accept(
                    one.find("101")
                            .send("toggle", "deduction", "magic")
                            .send("finish")
                            .find("102")
                            .send("finish"),
                    1);
            unawareOfOne(two -> revalue.accept(two, 3));
            assertThat(grade(CODE).upload()).isEqualTo("102=20");
            assertThat(course.flagged(GradeFlag.Kind.MARKS_CONFLICT))
                    .contains("one has Magic (-1) and two has Magic (-3)");

            revalue.accept(one.send("open"), 4);
        }
        assertThat(grade(CODE).upload()).isEqualTo("101=16 102=20");
    }

    @Test
    void aResubmissionIsHeldAndItsOldNotesFollowTheirLines() {
        try (MarkerTab tab = open("one")) {
            tab.find("101")
                    .send("toggle", "deduction", "magic", "line", 4)
                    .send("finish")
                    .find("101");
            assertThat(grade("\n\n" + CODE).cells("Student A", "status", "flags"))
                    .isEqualTo("held,marks-outdated");

            assertThat(tab.refusalOf("comment", "line", 4, "text", "For the old code"))
                    .contains("changed elsewhere");
            assertThat(tab.refusalOf("finish")).contains("earlier sources");
            assertThat(tab.send("keep", "index", 0).item("notes/0/line")).isEqualTo("6");
            tab.send("finish");
        }
        assertThat(grade("\n\n" + CODE).upload()).isEqualTo("101=18");
    }

    @Test
    void aSecondTabASecondServerAndADiskThatTakesNothingLoseNoMark() throws IOException {
        try (MarkerTab first = open("one")) {
            var second = new MarkerTab(first.find("101"));
            first.send("comment", "text", "From the first");
            assertThat(second.refusalOf("comment", "text", "From the second")).contains("another tab");
            second.send("comment", "text", "From the second");
            assertThatThrownBy(() -> open("ONE")).hasMessageContaining("one is already marking here");

            Path inTheWay = Packing.file(results.resolve("marks/.one.jsonl.partial/file"), "");
            assertThat(second.refusalOf("remove", "index", 0)).contains("cannot write");
            assertThat(second.shown().at("/items/0/notes")).hasSize(2);
            TemporaryFolder.delete(inTheWay.getParent());
            second.send("finish");
        }
        assertThat(grade(CODE).text("feedback/101/report.txt")).contains("From the first", "From the second");
    }

    @Test
    void sharesAndSectionsDivideTheClassAndAStragglerMovesNobody() {
        assertThat(shareOf(new MarkerShare(List.of("l2"), 1, 1)))
                .hasSize(2)
                .noneMatch(name -> name.contains("Student A"));
        List<String> first = shareOf(new MarkerShare(List.of(), 1, 2));
        List<String> second = shareOf(new MarkerShare(List.of(), 2, 2));
        assertThat(first).hasSize(2).doesNotContainAnyElementsOf(second);

        course.grade("studentd_104_4_World.java", RIGHT);

        assertThat(shareOf(new MarkerShare(List.of(), 1, 2))).isEqualTo(first);
        assertThat(shareOf(new MarkerShare(List.of(), 2, 2))).hasSize(2).containsAll(second);
        assertThat(Run.of("mark", results, "--section", "L3", "--marker", "one").err())
                .contains("the sections are: L1, L2, none");
    }

    private List<String> shareOf(MarkerShare share) {
        try (var tab = new MarkerTab(results, "one", share, false)) {
            return IntStream.range(0, tab.shown().at("/progress/share").asInt())
                    .mapToObj(i -> tab.send("next").shown().at("/evidence/name").asText())
                    .sorted()
                    .toList();
        }
    }

    @Test
    void anAnonymousMarkerIsSentNoName() {
        try (var tab = new MarkerTab(results, "one", new MarkerShare(List.of("L1"), 1, 1), true)) {
            assertThat(tab.send("comment", "line", 3, "text", "Why?")
                            .shown()
                            .at("/evidence")
                            .toString())
                    .contains("int x = 7")
                    .doesNotContainIgnoringCase("student")
                    .doesNotContain("Ann", "101");
            assertThat(tab.refusalOf("find", "text", "Student A")).contains("Nothing in your share");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<<<<<<< HEAD",
                "{\"kind\":\"mark\"}",
                "[]",
                "{\"format\":2}",
                "{\"kind\":\"deduction\",\"item\":\"style\",\"deduction\":\"a\",\"title\":\"A\",\"points\":-1,\"replaces\":[]}"
            })
    void aBadLineOfMarksStopsTheRunAndThePage(String line) {
        Packing.file(results.resolve("marks/two.jsonl"), "\r\n" + line + "\r\n");

        assertThatThrownBy(() -> grade(CODE)).hasMessageContaining("two.jsonl:2: ");
        assertThat(Run.of("mark", results, "--marker", "one").err()).contains("two.jsonl:2: ");
    }

    @Test
    void thePageIsGuardedAndCarriesItsOwnLibrary() throws Exception {
        try (MarkerTab tab = open("one")) {
            HttpClient client = HttpClient.newHttpClient();
            for (String file : List.of("", "prism.js", "base.css", "dom.js", "mark.js")) {
                assertThat(client.send(
                                        HttpRequest.newBuilder(tab.address().resolve(file))
                                                .build(),
                                        HttpResponse.BodyHandlers.discarding())
                                .statusCode())
                        .isEqualTo(200);
            }
            assertThat(client.send(
                                    HttpRequest.newBuilder(tab.address().resolve("/mark.js"))
                                            .build(),
                                    HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(404);
            assertThat(client.send(
                                    HttpRequest.newBuilder(tab.address())
                                            .header("Origin", "http://example.edu")
                                            .build(),
                                    HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(403);
        }
    }
}
