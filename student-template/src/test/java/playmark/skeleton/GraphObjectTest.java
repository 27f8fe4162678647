package playmark.skeleton;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verifyNoInteractions;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import playmark.bugblast.SpriteId;
import playmark.stage.Shown;

class GraphObjectTest {
    private final GameWorld world = new IdleWorld();
    private final Token player = new Token(world, SpriteId.PLAYER, 3, 1);

    @Test
    void anObjectStartsInvisible() {
        assertThat(player.isVisible()).isFalse();
        assertThat(world.stage.screen()).isEmpty();
    }

    @Test
    void theScreenFollowsAMoveAndLeavesEarlierScreensAlone() {
        player.setVisible(true);
        List<Shown> before = world.stage.screen();
        player.moveTo(4, 2);

        assertThat(before).containsExactly(new Shown(0, "player", 3, 1));
        assertThat(world.stage.screen()).containsExactly(new Shown(0, "player", 4, 2));
    }

    @Test
    void aHiddenObjectMovesUnseenAndComesBackWhereItWent() {
        player.setVisible(true);
        player.setVisible(false);
        player.moveTo(5, 5);
        assertThat(world.stage.screen()).isEmpty();

        player.setVisible(true);
        assertThat(world.stage.screen()).containsExactly(new Shown(0, "player", 5, 5));
    }

    @Test
    void aRemovedObjectNeverComesBack() {
        player.setVisible(true);
        player.removeFromScreen();
        player.setVisible(true);
        player.moveTo(5, 5);

        assertThat(player.isVisible()).isFalse();
        assertThat(world.stage.screen()).isEmpty();
    }

    @Test
    void theScreenListsTheOldestFirstWhicheverWasShownFirst() {
        new Token(world, SpriteId.SIMPLE_ZUMI, 1, 1).setVisible(true);
        player.setVisible(true);

        assertThat(world.stage.screen()).extracting(Shown::sprite).containsExactly("player", "simple-zumi");
    }

    @Test
    void onlyAnObjectThatWasShownCountsAsDrawingItsSprite() {
        new Token(world, SpriteId.EXIT, 1, 1).setVisible(true);

        assertThat(world.stage.drawnBy()).isEqualTo(Map.of("exit", Set.of(Token.class.getName())));
    }

    @Test
    void twinsDifferButHashAlikeInEveryGame() {
        assertThat(new Token(world, SpriteId.PLAYER, 3, 1)).isNotEqualTo(player).doesNotHaveSameHashCodeAs(player);
        assertThat(new Token(new IdleWorld(), SpriteId.PLAYER, 3, 1)).hasSameHashCodeAs(player);
    }

    @Test
    void anObjectWorksOnAMockOfItsWorldWithoutCallingIt() {
        GameWorld mocked = mock(GameWorld.class);
        Token zumi = new Token(mocked, SpriteId.SIMPLE_ZUMI, 1, 2);
        zumi.setVisible(true);
        zumi.moveTo(7, 8);

        assertThat(zumi.isVisible()).isTrue();
        assertThat(zumi.getSprite()).isEqualTo(SpriteId.SIMPLE_ZUMI);
        assertThat(List.of(zumi.getX(), zumi.getY())).containsExactly(7, 8);
        assertThat(zumi).hasToString("simple-zumi at (7, 8)");
        verifyNoInteractions(mocked);
    }
}
