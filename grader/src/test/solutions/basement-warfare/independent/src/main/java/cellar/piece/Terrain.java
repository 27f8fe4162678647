package cellar.piece;

import cellar.core.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import playmark.basementwarfare.Arena;

/** The walls and crates by cell, so that a collision test looks at four cells at most. */
final class Terrain {
    private final Map<Cell, Solid> solids = new HashMap<>();

    void add(Solid solid) {
        solids.put(new Cell(indexOf(solid.box().y()), indexOf(solid.box().x())), solid);
    }

    /** Returns the standing walls and crates that a box overlaps, in reading order. */
    List<Solid> at(Box box) {
        List<Solid> found = new ArrayList<>();
        int half = box.side() / 2;
        for (int row = indexOf(box.y() - half); row <= indexOf(box.y() + half); row++) {
            for (int column = indexOf(box.x() - half); column <= indexOf(box.x() + half); column++) {
                Solid solid = solids.get(new Cell(row, column));
                if (solid != null && !solid.isRetired() && solid.box().overlaps(box)) {
                    found.add(solid);
                }
            }
        }
        return found;
    }

    void clear() {
        solids.values().forEach(Piece::retire);
        solids.clear();
    }

    private static int indexOf(int coordinate) {
        return Math.floorDiv(coordinate, Arena.CELL_SIZE);
    }

    private record Cell(int row, int column) {}
}
