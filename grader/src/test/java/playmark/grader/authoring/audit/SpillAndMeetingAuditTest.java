package playmark.grader.authoring.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.figures.NamedFigure;
import playmark.grader.assignment.variants.FigureConstant;
import playmark.grader.fixtures.StrideAssignment;
import playmark.grader.sandbox.worker.WorkerPool;

class SpillAndMeetingAuditTest {
    @TempDir
    Path folder;

    private final Map<String, String> files = StrideAssignment.files();

    private List<AuditReportSection> audit(AuditPart part) {
        List<AuditReportSection> sections = new ArrayList<>();
        new SuiteAudit(
                        ScenarioSuite.read(StrideAssignment.write(folder, files)),
                        new WorkerPool<>(List.of(WORKERS)),
                        false)
                .run(List.of(), EnumSet.of(part), sections::add);
        return sections;
    }

    private static List<String> findings(List<AuditReportSection> sections) {
        return sections.stream().flatMap(section -> section.findings().stream()).toList();
    }

    private void mistake(String id, String rules, String find, String replace) {
        files.put(
                "reference/mistakes/" + id + ".yaml",
                "{title: T, hint: H, %s, edits: [{file: Walk.java, find: '%s', replace: '%s'}]}"
                        .formatted(rules, find, replace));
    }

    @Test
    void slipsAreMadeFromEachFigureAndSpillNothingInASoundSuite() {
        List<AuditReportSection> sections = audit(AuditPart.MISTAKES);

        assertThat(findings(sections)).isEmpty();
        assertThat(sections)
                .flatMap(AuditReportSection::notes)
                .contains(
                        "stride = 3 costs 6 in 1 scenario, and spills 0",
                        "stride = 1 costs 6 in 1 scenario, and spills 0");
    }

    @ParameterizedTest
    @CsvSource({"int, 40, 41 39 20 60", "int, 3, 4 2 1", "double, 5, 6 4 2.5 7.5", "double, 1.55, 1.56 1.54 0.775 2.325"
    })
    void aSlipIsOneMoreOneLessHalfOrHalfAsMuchAgain(String type, String value, String slips) {
        var figure = new NamedFigure("n", new BigDecimal(value), "A.N", 1);
        Map<String, String> sources = Map.of("p/A.java", "static final " + type + " N = " + value + ";");

        assertThat(FigureConstant.find(figure, sources, "a.yaml").slips("a.yaml"))
                .extracting(slip -> slip.applyTo(sources).get("p/A.java"))
                .isEqualTo(Stream.of(slips.split(" "))
                        .map(wrong -> "static final " + type + " N = " + wrong + ";")
                        .toList());
    }

    @Test
    void aScenarioThatLeansOnAnotherRulesFigureIsAFindingUnlessExcused() {
        StrideAssignment.edit(files, "drop.yaml", "press: space", "press: right space");
        StrideAssignment.edit(files, "drop.yaml", "sprayer: {count: 1}", "sprayer: [[3, 1]]");
        files.put("reference/survivors.yaml", "spills: {stride = 1: A reason.}");

        assertThat(findings(audit(AuditPart.MISTAKES)))
                .singleElement()
                .asString()
                .endsWith("assignment.yaml:8: the limit is 3, but 4 points spill from 'stride = 3'");
    }

    @Test
    void aFreeSlipIsAFinding() {
        StrideAssignment.edit(files, "walk.yaml", "$(1 + stride)", "{min: 3}");

        assertThat(findings(audit(AuditPart.MISTAKES)))
                .singleElement()
                .asString()
                .endsWith("full marks for 'stride = 3'");
    }

    @Test
    void aMistakeSpillsOnlyOutsideTheRulesThatItBreaks() {
        mistake("deaf", "rule: player.move", "getKey().orElse(Key.UP)", "Key.UP");
        assertThat(findings(audit(AuditPart.MISTAKES)))
                .satisfiesExactly(
                        finding -> assertThat(finding).endsWith("4 points spill from 'deaf'"),
                        finding -> assertThat(finding).endsWith("the median mistake spills more than its limit"));

        mistake("deaf", "rule: player.move, alsoBreaks: [sprayer.drop]", "getKey().orElse(Key.UP)", "Key.UP");
        assertThat(findings(audit(AuditPart.MISTAKES))).isEmpty();
    }

    @Test
    void twoMistakesThatHideEachOtherAreAFinding() {
        mistake("further", "rule: player.move", "+ STRIDE", "+ STRIDE + 1");

        List<AuditReportSection> sections = audit(AuditPart.PAIRS);

        assertThat(findings(sections)).singleElement().asString().endsWith("pairRate asks for under 1%");
        AuditReportSection pairs = sections.get(sections.size() - 1);
        assertThat(pairs.summary()).startsWith("in 1 of 2, ");
        assertThat(pairs.notes()).singleElement().asString().endsWith("lowers the score by 6");
    }

    @Test
    void aMeetingIsCheckedOnlyIfTheOppositeFateWouldFail() {
        assertThat(findings(audit(AuditPart.MEETINGS))).isEmpty();

        StrideAssignment.edit(files, "drop.yaml", ", player: {count: 1}", "");
        assertThat(findings(audit(AuditPart.MEETINGS)))
                .singleElement()
                .asString()
                .endsWith("the first of these stays: 'player meets sprayer'");
    }
}
