package playmark.skeleton;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static playmark.bugblast.Direction.DOWN;
import static playmark.bugblast.Direction.LEFT;
import static playmark.bugblast.Direction.UP;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.SpriteId;
import playmark.stage.DiceScript;
import playmark.stage.Input;
import playmark.stage.Roll;
import playmark.stage.Setup;

class DieTest {
    private static GameWorld world(long seed, DiceScript script) {
        GameWorld world = new IdleWorld();
        world.stage.prepare(new Setup(Map.of(), 0, 3, seed, script));
        return world;
    }

    private static Token zumi(GameWorld world, int x) {
        return new Token(world, SpriteId.SIMPLE_ZUMI, x, 1);
    }

    /** Rolls once in each of several ticks. */
    private static <T> List<T> rolls(GameWorld world, Die<T> die, Token asker, int ticks) {
        List<T> faces = new ArrayList<>();
        for (int i = 0; i < ticks; i++) {
            world.stage.beginTick(Input.NONE);
            faces.add(world.roll(die, asker));
        }
        return faces;
    }

    private static <T> List<T> rollsAlone(long seed, int x, Die<T> die, int ticks) {
        GameWorld world = world(seed, DiceScript.NONE);
        return rolls(world, die, zumi(world, x), ticks);
    }

    @Test
    void aSeedRollsWhatStoredScenariosExpect() {
        assertThat(rollsAlone(32, 3, Dice.GOODIE_DROP, 8)).containsExactly(39, 57, 64, 74, 69, 52, 40, 43);
    }

    @Test
    void theMixerGivesSplitMix64sFirstValue() {
        assertThat(Roll.mix(0)).isEqualTo(0xE220A8397B1DCDAFL);
    }

    @Test
    void theSeedTheBirthplaceAndTheDieEachChangeTheRolls() {
        assertThat(rollsAlone(1, 3, Dice.GOODIE_DROP, 8))
                .isNotEqualTo(rollsAlone(2, 3, Dice.GOODIE_DROP, 8))
                .isNotEqualTo(rollsAlone(1, 4, Dice.GOODIE_DROP, 8))
                .isNotEqualTo(rollsAlone(1, 3, Dice.GOODIE_KIND, 8));
    }

    @Test
    void otherAskersOtherDiceAndTheirOrderChangeNothing() {
        GameWorld world = world(1, DiceScript.NONE);
        Token older = zumi(world, 9);
        Token asker = zumi(world, 3);
        List<Integer> faces = new ArrayList<>();
        for (int tick = 1; tick <= 8; tick++) {
            world.stage.beginTick(Input.NONE);
            world.roll(Dice.GOODIE_DROP, older);
            world.roll(Dice.DIRECTION, asker);
            asker.moveTo(tick, 2);
            faces.add(world.roll(Dice.GOODIE_DROP, asker));
        }

        assertThat(faces).isEqualTo(rollsAlone(1, 3, Dice.GOODIE_DROP, 8));
    }

    @Test
    void rollingAgainWithinATickReachesEveryFace() {
        GameWorld world = world(1, DiceScript.NONE);
        Token asker = zumi(world, 3);

        assertThat(Stream.generate(() -> world.roll(Dice.DIRECTION, asker)).limit(50))
                .contains(Direction.values());
    }

    @Test
    void facesComeUpEvenly() {
        // Each bound is five standard deviations from the mean.
        assertThat(tally(Dice.DIRECTION).values())
                .hasSize(4)
                .allSatisfy(count -> assertThat(count).isBetween(9_567, 10_433));
        assertThat(tally(Dice.GOODIE_KIND).values())
                .hasSize(100)
                .allSatisfy(count -> assertThat(count).isBetween(300, 500));
    }

    private static <T> Map<T, Integer> tally(Die<T> die) {
        Map<T, Integer> counts = new HashMap<>();
        rollsAlone(1, 3, die, 40_000).forEach(face -> counts.merge(face, 1, Integer::sum));
        return counts;
    }

    @Test
    void eachAskerGetsAScriptInTurnFromItsStart() {
        GameWorld world = world(1, new DiceScript(Map.of("direction", List.of("left", "up")), List.of()));

        assertThat(rolls(world, Dice.DIRECTION, zumi(world, 3), 3)).containsExactly(LEFT, UP, LEFT);
        assertThat(rolls(world, Dice.DIRECTION, zumi(world, 4), 2)).containsExactly(LEFT, UP);
    }

    @Test
    void anAskersOwnScriptGoesByItsSpriteAndBirthplace() {
        DiceScript.Asker own = new DiceScript.Asker("simple-zumi", 3, 1, Map.of("direction", List.of("down")));
        GameWorld world = world(
                1, new DiceScript(Map.of("direction", List.of("up"), "goodie-kind", List.of("99")), List.of(own)));
        Token chosen = zumi(world, 3);
        Token visitor = zumi(world, 4);
        chosen.moveTo(4, 1);
        visitor.moveTo(3, 1);

        assertThat(world.roll(Dice.DIRECTION, chosen)).isEqualTo(DOWN);
        assertThat(world.roll(Dice.GOODIE_KIND, chosen)).isEqualTo(99);
        assertThat(world.roll(Dice.DIRECTION, visitor)).isEqualTo(UP);
        assertThat(world.roll(Dice.DIRECTION, new Token(world, SpriteId.COMPLEX_ZUMI, 3, 1)))
                .isEqualTo(UP);
    }

    @Test
    void aScriptedFaceThatTheDieLacksIsNamed() {
        GameWorld world = world(1, new DiceScript(Map.of("goodie-kind", List.of("100")), List.of()));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.roll(Dice.GOODIE_KIND, zumi(world, 3)))
                .withMessage("the die goodie-kind has no face 100");
    }
}
