package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;
import playmark.bubbleshooter.Animations;
import playmark.bubbleshooter.Colour;

class BubbleTest {
    private final StudentWorld world = mock(StudentWorld.class);
    private final Animations animations = mock(Animations.class);
    private final Bubble bubble = new Bubble(world, new Cell(1, 2), Colour.PINK);

    @BeforeEach
    void provideAnimations() {
        when(world.getAnimations()).thenReturn(animations);
    }

    @Test
    void itHangsInViewAtTheCentreOfItsCell() {
        assertTrue(bubble.isVisible());
        assertEquals(new Cell(1, 2).centre(), new Point(bubble.getX(), bubble.getY()));
    }

    @Test
    void itPopsFor50Points() {
        bubble.pop();

        verify(world).increaseScore(50);
        verify(animations).pop(bubble, Colour.PINK);
        assertFalse(bubble.isVisible());
    }

    @Test
    void itDropsForMorePoints() {
        bubble.drop();

        verify(world).increaseScore(100 /* $(dropPoints) */);
        verify(animations).fall(bubble, Colour.PINK);
        assertFalse(bubble.isVisible());
    }
}
