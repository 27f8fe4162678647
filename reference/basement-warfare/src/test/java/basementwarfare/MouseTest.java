package basementwarfare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.Test;
import playmark.arcade.Point;
import playmark.basementwarfare.Dice;
import playmark.basementwarfare.Heading;
import playmark.basementwarfare.Turn;

class MouseTest {
    private final StudentWorld world = mock(StudentWorld.class);

    private Mouse mouseHeadingRight(int whim) {
        when(world.roll(eq(Dice.HEADING), any())).thenReturn(Heading.RIGHT);
        when(world.roll(eq(Dice.WHIM), any())).thenReturn(whim);
        when(world.roll(eq(Dice.TURN), any())).thenReturn(Turn.CLOCKWISE);
        return new Mouse(world, new Point(75, 75));
    }

    @Test
    void aMouseStepsAndBites() {
        Mouse mouse = mouseHeadingRight(1);

        mouse.doSomething();

        assertEquals(new Point(77, 75), mouse.getCentre());
        verify(world).hitPlayersUnder(mouse, 15 /* $(bite) */);
    }

    @Test
    void aWhimTurnsItBeforeTheStep() {
        Mouse mouse = mouseHeadingRight(0);

        mouse.doSomething();

        assertEquals(new Point(75, 77), mouse.getCentre());
    }

    @Test
    void anObstacleTurnsItInPlaceOfTheStep() {
        Mouse mouse = mouseHeadingRight(1);
        when(world.isBlocked(mouse, 2, 0)).thenReturn(true);

        mouse.doSomething();

        assertEquals(new Point(75, 75), mouse.getCentre());
        assertEquals(90, mouse.getAngle());
    }

    @Test
    void aNewMouseFacesTheWayItRolled() {
        when(world.roll(eq(Dice.HEADING), any())).thenReturn(Heading.LEFT);

        assertEquals(180, new Mouse(world, new Point(75, 75)).getAngle());
    }

    @Test
    void aFreeStepDoesNotTurnIt() {
        Mouse mouse = mouseHeadingRight(1);

        mouse.doSomething();

        assertEquals(0, mouse.getAngle());
    }
}
