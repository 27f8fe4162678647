package playmark.grader.feedback.report;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.referenceWith;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import playmark.grader.base.result.RawResult;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.grading.CheckSelection;

class JunitXmlReportTest {
    @TempDir
    private Path folder;

    private static Element parse(Path file) throws Exception {
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(file.toFile())
                .getDocumentElement();
    }

    @Test
    void anAwkwardMessageStaysText() throws Exception {
        Path small = SmallAssignment.writeTo(folder.resolve("small"));
        Path settings = small.resolve("assignment.yaml");
        Packing.file(settings, Files.readString(settings).replaceAll("reference: .*\n", ""));
        Packing.file(small.resolve("status/line.yaml"), """
                title: A bad level is reported
                rule: status.line
                files: {level00.dat: "not a level"}
                steps: [{expect: {status: LEVEL_ERROR}}]
                """);
        String fault = "throw new IllegalStateException(\"a\\0b\\033[31m]]><b>bold</b>\");";
        Path handin = Packing.folder(
                folder.resolve("handin"),
                referenceWith("StudentWorld.java", "return GameStatus.LEVEL_ERROR;", fault)
                        .main());
        Run run = Run.of("grade", handin, "--assignment", small, "--out", folder, "--junit", folder.resolve("a.xml"));
        assertThat(run.exit()).as(run.err()).isEqualTo(1);
        Element root = parse(folder.resolve("a.xml"));
        assertThat(root.getAttribute("tests")).isEqualTo("2");
        assertThat(root.getAttribute("failures")).isEqualTo("1");
        assertThat(root.getElementsByTagName("b").getLength()).isZero();
        Element failure = (Element) root.getElementsByTagName("failure").item(0);
        assertThat(failure.getAttribute("message")).isEqualTo("A bad level is reported (0 / 4)");
        assertThat(failure.getTextContent()).contains("]]><b>bold</b>", "<U+0000>", "<U+001B>");
    }

    @Test
    void theGradersFaultIsAnErrorAndNoFailure() throws Exception {
        var result = new RawResult(
                "t", RawResult.Status.GRADER_ERROR, "ours", List.of(), CheckSelection.ALL.checksOf(SUITE));
        Element root = parse(Packing.file(
                folder.resolve("a.xml"), JunitXmlReport.of(ExplainedResult.of(result, ""), SUITE.assignment())));
        assertThat(root.getAttribute("errors"))
                .isEqualTo(String.valueOf(result.checks().size()));
        assertThat(root.getAttribute("failures")).isEqualTo("0");
    }
}
