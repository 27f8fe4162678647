package bugblast;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;

class GoodieTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Player player = mock(Player.class);

    @BeforeEach
    void placePlayer() {
        when(world.getPlayer()).thenReturn(player);
        when(player.isAt(5, 5)).thenReturn(true);
        when(world.getOption(LevelOption.GOODIE_LIFETIME_IN_TICKS)).thenReturn(2);
    }

    @Test
    void aGoodieThatIsPickedUpPaysAndDies() {
        Goodie goodie = new ExtraLifeGoodie(world, 5, 5);

        goodie.doSomething();

        verify(world).playSound(SoundId.GOT_GOODIE);
        verify(world).increaseScore(1000 /* $(goodiePoints) */);
        assertFalse(goodie.isAlive());
    }

    @Test
    void aGoodieThatIsLeftLastsItsLifetimeEvenUnderSpray() {
        Goodie goodie = new ExtraLifeGoodie(world, 9, 9);

        goodie.onSprayed();
        goodie.doSomething();
        assertTrue(goodie.isAlive());

        goodie.doSomething();
        assertFalse(goodie.isAlive());
        verify(world, never()).increaseScore(anyInt());
    }

    @Test
    void anExtraLifeGivesALife() {
        new ExtraLifeGoodie(world, 5, 5).doSomething();

        verify(world).incLives();
    }

    @Test
    void walkThroughLastsAsLongAsTheLevelSays() {
        when(world.getOption(LevelOption.WALK_THRU_LIFETIME_TICKS)).thenReturn(70);

        new WalkThroughWallsGoodie(world, 5, 5).doSomething();

        verify(player).grantWalkThrough(70);
    }

    @Test
    void moreSprayersLastsAsLongAsTheLevelSays() {
        when(world.getOption(LevelOption.BOOSTED_SPRAYER_LIFETIME_TICKS)).thenReturn(90);

        new MoreSprayersGoodie(world, 5, 5).doSomething();

        verify(player).grantMoreSprayers(90);
    }
}
