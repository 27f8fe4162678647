package bubbleshooter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import playmark.arcade.Point;
import playmark.bubbleshooter.Field;

class CellTest {
    @Test
    void oddRowsSitHalfABubbleToTheRight() {
        assertEquals(new Point(15.1875, 15.1875), new Cell(0, 0).centre());
        assertEquals(new Point(30.375, 45.5625), new Cell(1, 0).centre());
    }

    @Test
    void anEvenRowLeansLeftForItsNeighbours() {
        assertEquals(
                Set.of(new Cell(1, 4), new Cell(1, 5), new Cell(2, 4), new Cell(2, 6), new Cell(3, 4), new Cell(3, 5)),
                Set.copyOf(new Cell(2, 5).neighbours()));
    }

    @Test
    void aCellIsANeighbourOfEachOfItsNeighbours() {
        Cell cell = new Cell(3, 5);

        cell.neighbours().forEach(other -> assertTrue(other.neighbours().contains(cell)));
    }

    @Test
    void aTieGoesToTheEarlierCellEvenIfRoundingFavoursTheLater() {
        assertEquals(new Cell(0, 7), Cell.nearest(new Point(243.0000001, 15.1875)));
        assertEquals(new Cell(0, 8), Cell.nearest(new Point(243.001, 15.1875)));
    }

    @Test
    void rowsAreListedInReadingOrder() {
        List<Cell> cells = Cell.inRows(2);

        assertEquals(32, cells.size());
        assertEquals(List.of(new Cell(0, 15), new Cell(1, 0)), cells.subList(15, 17));
    }

    @Test
    void everyCellIsTheNearestToItsOwnCentre() {
        Cell.inRows(Field.ROWS).forEach(cell -> assertEquals(cell, Cell.nearest(cell.centre())));
    }
}
