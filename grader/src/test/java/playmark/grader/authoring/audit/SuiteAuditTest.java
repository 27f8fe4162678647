package playmark.grader.authoring.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.sandbox.worker.WorkerPool;

/** Audits the small assignment, with a handout and a reference that are as small as its scenarios. */
class SuiteAuditTest {
    private static final String REFERENCE = "reference/src/main/java/Walk.java";
    private static final String WORLD = """
            import playmark.bugblast.*;
            import playmark.skeleton.*;

            public class Walk extends GameWorld {
                private GraphObject player;

                public GameStatus init() {
                    player = new GraphObject(this, SpriteId.PLAYER, 1, 1) {};
                    player.setVisible(true);
                    return GameStatus.CONTINUE_GAME;
                }

                public GameStatus move() {
                    setGameStatText("Score: 00000000  Level: 00  Lives: 003  Bonus:   1000");
                    if (getKey().isPresent() && !isStuck()) {
                        player.moveTo(player.getX() + 1, 1);
                    }
                    return GameStatus.CONTINUE_GAME;
                }

                private boolean isStuck() {
                    return false;
                }

                public void cleanUp() {}
            }
            """;
    private static final String EXCUSE = """
            branches:
              Walk.move, 1 of 4 branches: It is never stuck.
              Walk.cleanUp, never runs: No game ends.
            """;
    private static final String HANDOUT = "- **`player.move`** It walks.\n- **`status.line`** It says so.\n";

    @TempDir
    private Path folder;

    private final Map<String, String> files = new HashMap<>();

    @BeforeEach
    void describeASoundAssignment() {
        files.put("assignment.yaml", """
                title: Small
                game: bug-blast
                handout: HANDOUT.md
                starter: '%s'
                reference: reference
                rubric: {behaviour: 10}
                rules: {player.move: {weight: 6}, status.line: {weight: 4}}
                audit: {killRate: 1, orderRules: [status.line]}
                """.formatted(
                        BugBlastFixtures.SUITE.assignment().starter()));
        files.put("HANDOUT.md", HANDOUT);
        files.put("player/walk.yaml", SmallAssignment.WALK);
        files.put("status/line.yaml", SmallAssignment.LINE);
        files.put(REFERENCE, WORLD);
        files.put("reference/survivors.yaml", EXCUSE);
    }

    private void variant(String name, String rule, String find, String replace) {
        String more = rule.isEmpty() ? "" : "rule: " + rule + "\nhint: Look again.\n";
        String edit = "  - {file: Walk.java, find: '" + find + "', replace: '" + replace + "'}\n";
        files.put("reference/" + name + ".yaml", "title: A variant\nedits:\n" + edit + more);
    }

    private List<AuditReportSection> audit(boolean quick, Path... others) {
        ScenarioSuite suite = ScenarioSuite.read(
                AssignmentReader.read(Packing.folder(folder, files).resolve("assignment.yaml")));
        List<AuditReportSection> sections = new ArrayList<>();
        new SuiteAudit(suite, new WorkerPool<>(List.of(WORKERS)), quick)
                .run(List.of(others), EnumSet.allOf(AuditPart.class), sections::add);
        return sections;
    }

    private static void assertFindings(List<AuditReportSection> sections, String... wanted) {
        List<String> findings = sections.stream()
                .flatMap(section -> section.findings().stream())
                .toList();
        assertThat(findings).hasSize(wanted.length);
        for (int i = 0; i < wanted.length; i++) {
            assertThat(findings.get(i)).contains(wanted[i]);
        }
    }

    @Test
    void aSoundSuiteHasNoFindingsAndItsCostsAndRateAreReported() {
        variant("mistakes/leaps", "player.move", "+ 1", "+ 2");
        variant("orders/late", "", "1000", "999");
        List<AuditReportSection> sections = audit(false);
        assertFindings(sections);
        assertThat(sections)
                .flatMap(AuditReportSection::notes)
                .contains("leaps costs 6 in 1 scenario, and spills 0", "late costs 4 in 1 scenario of status.line");
        assertThat(sections.get(sections.size() - 1).summary()).startsWith("9 of 9 killed (100%), leaving out 1 ");
    }

    @Test
    void anUntestedRuleAnUnseenBranchASurvivorAndALowRateAreFindings() {
        files.remove("status/line.yaml");
        files.remove("reference/survivors.yaml");
        assertFindings(
                audit(false),
                "HANDOUT.md:2: no scenario with points tests status.line",
                "Walk.java:15: no scenario reaches 'Walk.move, 2 of 4 branches'",
                "Walk.java:25: no scenario reaches 'Walk.cleanUp, never runs'",
                "Walk.java:14: full marks for 'Walk.move, removed call to Walk.setGameStatText'",
                "assignment.yaml:1: 88.8% of mutants are killed, and killRate asks for 100%");
    }

    @Test
    void excusesOutliveReformattingButNotTheirCause() {
        files.put(
                REFERENCE,
                WORLD.replace("public void cleanUp() {}", "public void cleanUp() { player.removeFromScreen(); }")
                        .replace("\n", " "));
        files.put("reference/survivors.yaml", EXCUSE + """
                  Walk.init, never runs: It does run.
                mutants:
                  Walk.cleanUp, removed call to GraphObject.removeFromScreen: No game ends.
                  Walk.move, negated conditional (2): It is killed.
                  Walk.gone, negated conditional: ''
                """);
        assertFindings(
                audit(true),
                "survivors.yaml:4: 'Walk.init, never runs' is stale",
                "survivors.yaml:8: 'Walk.gone, negated conditional' needs a reason",
                "survivors.yaml:7: 'Walk.move, negated conditional (2)' is stale");
    }

    @Test
    void excusesOfANewerFormatAreAFinding() {
        Packing.folder(folder, Map.of("survivors.yaml", "format: 2\nnovelty: 1\n"));

        assertThat(new AllowedSurvivors(folder, "mutants")
                        .section("", "", List.of())
                        .findings())
                .singleElement()
                .asString()
                .contains("survivors.yaml:1: format 2 needs a newer Playmark");
    }

    @Test
    void eachWayForACatalogueEntryToFailIsAFindingAtItsFile() {
        variant("mistakes/a", "player.move", "private boolean", "boolean");
        variant("mistakes/b", "player.move", "1000", "999");
        variant("mistakes/c", "player.move", "absent", "");
        variant("mistakes/d", "player.move", "+ 1", "+");
        variant("mistakes/e", "player.mvoe", "+ 1", "+ 2");
        variant("orders/f", "", "+ 1", "+ 2");
        assertFindings(
                audit(false),
                "a.yaml:3: this mistake goes uncaught",
                "b.yaml:3: no scenario of player.move catches this mistake, which costs 4",
                "c.yaml:3: the text to find is not in Walk.java",
                "d.yaml:3: these edits break the reference",
                "e.yaml:3: unknown rule 'player.mvoe'",
                "f.yaml:3: outside orderRules, this order costs 6 in 1 scenario: player/walk");
    }

    @Test
    void anIdleScenarioAnUnfairOneAndAnUnreadableCatalogueAreFindings(@TempDir Path other) {
        files.put("player/idle.yaml", SmallAssignment.WALK.replace("player: [[2, 1]]", "lives: 3"));
        files.put("reference/orders/bad.yaml", "title: Bad\nedits: []\n");
        Packing.folder(other, Map.of("Walk.java", WORLD.replace("1000", "999")));
        assertFindings(
                audit(true, other),
                "loses 4 on status/line",
                "idle.yaml:1: the starter passes this scenario",
                "bad.yaml:2: 'edits' needs at least one edit");
    }

    @Test
    void aVerdictThatRestsOnUnscriptedDiceIsAFinding() {
        String rolls = "player.moveTo(player.getX() + 1, 1);";
        files.put(REFERENCE, WORLD.replace(rolls, rolls + " increaseScore(roll(Dice.GOODIE_DROP, player));"));
        ScenarioSuite suite = ScenarioSuite.read(
                AssignmentReader.read(Packing.folder(folder, files).resolve("assignment.yaml")));
        CompiledReference reference = CompiledReference.build(folder.resolve("reference"), WORKERS);
        var script = suite.entries().get(0).scenario().script();
        int score = WORKERS.replay(
                        reference.built().program(), suite.assignment().limits(), List.of(script))
                .get(0)
                .frames()
                .get(1)
                .score();
        files.put("player/walk.yaml", SmallAssignment.WALK.replace("[[2, 1]]", "[[2, 1]], score: " + score));
        assertThat(audit(true))
                .flatMap(AuditReportSection::findings)
                .singleElement()
                .asString()
                .contains("walk.yaml:1: the reference fails with seed ");
    }

    @Test
    void nothingIsCreditedToAScenarioThatTheReferenceFails() {
        files.put(REFERENCE, WORLD.replace("+ 1", "+ 2"));
        Run run = Run.of("audit", "--jobs", "1", "--assignment", Packing.folder(folder, files));
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.out())
                .contains("loses 6 on player/walk", "must pass every scenario first", "2 findings")
                .doesNotContain("killed");
    }

    @Test
    void aKillRateAboveOneIsRefusedAtItsLine() {
        files.replaceAll((name, text) -> text.replace("killRate: 1", "killRate: 90"));
        Run run = Run.of("audit", "--assignment", Packing.folder(folder, files));
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("assignment.yaml:8: 'killRate' must be at most 1");
    }
}
