package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.bubbleshooter.Animations;
import playmark.bubbleshooter.Colour;

class BoardTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Animations animations = mock(Animations.class);
    private final Board board = new Board(world);

    @BeforeEach
    void provideAnimations() {
        when(world.getAnimations()).thenReturn(animations);
    }

    private void hangRow(Colour... colours) {
        for (int column = 0; column < colours.length; column++) {
            board.hang(new Cell(0, column), colours[column]);
        }
    }

    @Test
    void hangingPopsNothing() {
        assertTrue(board.isEmpty());

        hangRow(Colour.RED, Colour.RED, Colour.RED, Colour.RED);

        assertFalse(board.isEmpty());
        assertEquals(4, board.getBubbles().size());
    }

    @Test
    void aLandingPopsItsOwnGroupAndNoOther() {
        hangRow(Colour.RED, Colour.RED, Colour.RED, Colour.BLUE, Colour.RED);

        board.land(new Cell(1, 0), Colour.RED);

        assertEquals(
                List.of(Colour.BLUE, Colour.RED),
                board.getBubbles().stream().map(Bubble::getColour).toList());
    }

    @ParameterizedTest
    @CsvSource({"19, false", "20, true"})
    void rowTwentyIsTheFirstThatLoses(int row, boolean loses) {
        board.hang(new Cell(row, 0), Colour.RED);

        assertEquals(loses, board.reachesLosingRow());
    }
}
