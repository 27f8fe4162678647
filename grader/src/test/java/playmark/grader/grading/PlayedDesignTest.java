package playmark.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.fixtures.BugBlastFixtures;

/** The design rules that rest on what runs, tried on the reference with a few edits. */
class PlayedDesignTest {
    private static final String GOODIE_TURN = """
            protected void act() {
                if (touchesPlayer()) {
                    getWorld().playSound(SoundId.GOT_GOODIE);
                    getWorld().increaseScore(1000);
                    takeEffect();
                    die();
                } else if (!isAlive()) {
                    setVisible(false);
                }
            }""";

    private final Map<String, String> sources = new TreeMap<>(BugBlastFixtures.REFERENCE.main());

    private void edit(String type, String find, String replacement) {
        String path = "bugblast/" + type + ".java";
        assertThat(sources.get(path)).contains(find);
        sources.put(path, sources.get(path).replace(find, replacement));
    }

    /** Adds members to a class, on the line of its closing brace. */
    private void add(String type, String members) {
        sources.compute(
                "bugblast/" + type + ".java",
                (path, text) ->
                        text.replaceFirst(";", "; import playmark.bugblast.*;").replaceFirst("}\\s*$", members + "}"));
    }

    /** The scored design checks that lose points, by their names. */
    private Map<String, ScoredCheck> losses() {
        ScenarioSuite suite = BugBlastFixtures.SUITE;
        RawResult result = new SubmissionGrader(
                        suite, BugBlastFixtures.WORKERS, CheckSelection.matching("design", suite))
                .grade(BugBlastFixtures.game(sources));
        assertThat(result.message()).isEmpty();
        return result.checks().stream()
                .filter(check -> check.score() < check.maxScore())
                .collect(Collectors.toMap(check -> check.id().substring("design/".length()), check -> check));
    }

    @Test
    void aPastedTurnIsShownInBothPlacesAndTheParentsUnusedCodeIsNotShared() {
        add("ExtraLifeGoodie", GOODIE_TURN);
        add("WalkThroughWallsGoodie", GOODIE_TURN.replace("1000", "10 * 100"));
        add("MoreSprayersGoodie", """
                protected void act() {
                    StudentWorld home = getWorld();
                    if (touchesPlayer()) { cheer(home); takeEffect(); die(); return; }
                    if (isAlive()) { return; }
                    setVisible(false);
                }
                private void cheer(StudentWorld home) { home.playSound(SoundId.GOT_GOODIE); home.increaseScore(1000); }""");

        Map<String, ScoredCheck> losses = losses();

        assertThat(losses).containsOnlyKeys("copies", "goodies");
        assertThat(losses.get("copies").score()).isEqualTo(1);
        assertThat(losses.get("copies").message())
                .containsPattern(
                        "MoreSprayersGoodie repeats logic of ExtraLifeGoodie \\(ExtraLifeGoodie.java:\\d+\\); write it once.*\\(MoreSprayersGoodie.java:\\d+\\)");
    }

    @Test
    void aHelperThatRunsForEachKindIsSharedCode() {
        edit("Goodie", "public abstract class Goodie", """
                class PickUp {
                    static void offer(StudentWorld world, boolean touched, Runnable effect) {
                        if (touched) { world.playSound(SoundId.GOT_GOODIE); world.increaseScore(1000); effect.run(); }
                    }
                }
                public abstract class Goodie""");
        for (String type : List.of("ExtraLifeGoodie", "WalkThroughWallsGoodie", "MoreSprayersGoodie")) {
            add(
                    type,
                    "protected void act() { PickUp.offer(getWorld(), touchesPlayer(), () -> { takeEffect(); die(); }); }");
        }

        assertThat(losses()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            private final int tag = getSprite().name().hashCode(); int tag() { return tag; }     | int    | tag() == N     | the tag tag
            private final double tag = getSprite().name().hashCode(); double tag() { return tag; } | double | tag() == N     | the tag tag
            private final String tag = "" + getSprite(); String tag() { return tag; }            | String | tag().equals(N) | the tag tag
            private final Sprite tag = getSprite(); Sprite tag() { return tag; }                 | Sprite | tag() == N     | the tag tag
            String tag() { return getClass().getSimpleName(); }                                  | String | N.equals(tag()) | the name of their class
            """)
    void eachUseOfATagIsAnOffenceThoughOneMethodCompares(String members, String type, String test, String words) {
        add(
                "Actor",
                members.replace("Sprite tag", "playmark.skeleton.Sprite tag") + " boolean is("
                        + type.replace("Sprite", "playmark.skeleton.Sprite") + " n) { return " + test.replace("N", "n")
                        + "; }");
        String value = Map.of("int", "7", "double", "7", "String", "\"x\"", "Sprite", "SpriteId.EXIT")
                .get(type);
        add("Exit", "void ask(Actor other) {" + ("\nother.is(" + value + ");").repeat(4) + "}");

        Map<String, ScoredCheck> losses = losses();

        assertThat(losses).containsOnlyKeys("casts");
        assertThat(losses.get("casts").score()).isEqualTo(1.5);
        assertThat(losses.get("casts").message()).contains("Exit tells actors apart by " + words, "5 offences");
    }

    @Test
    void eachCaseOfASwitchOnAConstantMethodIsAnOffenceAndSoIsAGridOfCodes() {
        add("Zumi", "int rank() { switch (points()) { case 100: return 1; case 500: return 2; default: return 0; } }");
        add("StudentWorld", """
                private final int[][] grid = new int[15][15];
                int at(int x) { return grid[x][x]; }
                boolean isBrick(int x) { return at(x) == 1; }
                boolean isZumi(int x) { return grid[x][0] == 2; }""");

        assertThat(losses().get("casts").message())
                .contains("by the tag points()", "by the codes in grid", "4 offences");
    }

    @Test
    void propertiesStateLimitsAndDistancesAreNoTags() {
        add(
                "Actor",
                "enum Body { SOLID, OPEN } Body body() { return Body.OPEN; } boolean stops(Actor other) {"
                        + "\nif (other.body() == Body.SOLID) return true;".repeat(3) + " return false; }");
        add("Brick", "Body body() { return Body.SOLID; }");
        add(
                "Zumi",
                "private final int[] far = new int[1]; boolean rests() {"
                        + "\nif (direction == Direction.UP || ticksWaited == points() || far[0] == -1 || far[0] == 0) return true;"
                                .repeat(3)
                        + " return false; }");

        assertThat(losses()).isEmpty();
    }

    @Test
    void actsThatTheWorldDecidesAreFoundBehindAnActorThatOnlyPassesTheCallOn() {
        edit("SimpleZumi", "wander();", "getWorld().walk(this);");
        add("ComplexZumi", "public void doSomething() { getWorld().walk(this); }");
        add("SimpleZumi", "public void doSomething() { getWorld().walk(this); }");
        add("StudentWorld", """
                void walk(Zumi zumi) {
                    if (zumi.touchesPlayer()) { player.die(); }
                    if (!blocksZumiAt(zumi.getX() + 1, zumi.getY())) { zumi.step(Direction.RIGHT); }
                }""");

        Map<String, ScoredCheck> losses = losses();

        assertThat(losses).containsOnlyKeys("behaviour");
        assertThat(losses.get("behaviour").score()).isEqualTo(1.5);
        assertThat(losses.get("behaviour").message())
                .containsPattern(
                        "StudentWorld decides when and how the Simple Zumi moves; move that code .*\\(StudentWorld.java:\\d+\\)");
    }

    @Test
    void anActorsGuardedHookDoesNotHideTheCodeThatDecides() {
        add("Zumi", "public void go(Direction way) { if (isAlive()) { step(way); } }");
        edit(
                "StudentWorld",
                "actor.doSomething();",
                "if (actor instanceof Zumi zumi) {\nwalk(zumi);\n} else {\nactor.doSomething();\n}");
        add(
                "StudentWorld",
                "void walk(Zumi zumi) { if (zumi.touchesPlayer()) { player.die(); }"
                        + " for (Direction way : Direction.values()) {"
                        + " if (!blocksZumiAt(zumi.getX() + way.dx(), zumi.getY() + way.dy())) { zumi.go(way); return; } } }");

        assertThat(losses().get("behaviour").message())
                .contains("StudentWorld decides when and how the Complex Zumi moves");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            StudentWorld | giveTurns();                  | if (bonus >= 0) { throw new IllegalStateException(); }
            StudentWorld | build(loaded.get());          | build(null);
            BugSpray     | getWorld().sprayActorsAt(getX(), getY()); | ;
            """)
    void aCrashOrAMissingFeatureCostsNoDesignPoint(String type, String find, String replacement) {
        edit(type, find, replacement);

        assertThat(losses()).isEmpty();
    }
}
