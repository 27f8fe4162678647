package bugblast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.atLeastOnce;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;
import playmark.bugblast.SoundId;

class BugSprayerTest {
    private static final int FUSE = 40 /* $(fuse) */;

    private final StudentWorld world = mock(StudentWorld.class);
    private final BugSprayer sprayer = new BugSprayer(world, 5, 5);

    private void takeTurns(int turns) {
        for (int turn = 0; turn < turns; turn++) {
            sprayer.doSomething();
        }
    }

    private List<String> sprayedSquares() {
        ArgumentCaptor<Actor> added = ArgumentCaptor.forClass(Actor.class);
        verify(world, atLeastOnce()).addActor(added.capture());
        return added.getAllValues().stream()
                .map(spray -> spray.getX() + "," + spray.getY())
                .toList();
    }

    @Test
    void goesOffWhenItsFuseRunsOut() {
        takeTurns(FUSE - 1);
        assertTrue(sprayer.isAlive());

        takeTurns(1);
        assertFalse(sprayer.isAlive());
        verify(world).playSound(SoundId.SPRAY);
    }

    @Test
    void goesOffOnTheTurnAfterItIsSprayed() {
        sprayer.onSprayed();
        assertTrue(sprayer.isAlive());

        takeTurns(1);
        assertFalse(sprayer.isAlive());
    }

    @Test
    void spraysItsOwnSquareAndThenFourArms() {
        takeTurns(FUSE);

        assertEquals(List.of("5,5", "4,5", "3,5", "6,5", "7,5", "5,6", "5,7", "5,4", "5,3"), sprayedSquares());
    }

    @Test
    void anArmStopsBeforeAPermanentBrickAndOnADestroyableOne() {
        when(world.isSprayProofAt(4, 5)).thenReturn(true);
        when(world.shieldsSquaresBehindAt(4, 5)).thenReturn(true);
        when(world.shieldsSquaresBehindAt(6, 5)).thenReturn(true);

        takeTurns(FUSE);

        assertEquals(List.of("5,5", "6,5", "5,6", "5,7", "5,4", "5,3"), sprayedSquares());
    }
}
