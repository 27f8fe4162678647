package lagoon.model;

import java.util.BitSet;
import playmark.arcade.Point;
import playmark.bubbleshooter.Field;

/** Numbers the cells in reading order. A cell's number is its slot, and a set of cells is a set of bits. */
public final class Lattice {
    /** How many slots there are. */
    public static final int SLOTS = Field.ROWS * Field.COLUMNS;

    private Lattice() {}

    /** Returns the row of a slot. */
    public static int row(int slot) {
        return slot / Field.COLUMNS;
    }

    /** Returns the column of a slot. */
    public static int column(int slot) {
        return slot % Field.COLUMNS;
    }

    /** Returns the centre of a slot. */
    public static Point centre(int slot) {
        return new Point(halfSteps(slot) * Field.DIAMETER / 2, (row(slot) + 0.5) * Field.DIAMETER);
    }

    /** Returns the slots of row 0. */
    static BitSet topRow() {
        BitSet top = new BitSet();
        top.set(0, Field.COLUMNS);
        return top;
    }

    /** Returns some slots together with all their neighbours (match.neighbours). */
    static BitSet dilate(BitSet slots) {
        BitSet grown = new BitSet();
        slots.stream().forEach(slot -> {
            int last = Math.min(SLOTS - 1, slot + Field.COLUMNS + 1);
            for (int other = Math.max(0, slot - Field.COLUMNS - 1); other <= last; other++) {
                int down = Math.abs(row(other) - row(slot));
                int across = Math.abs(halfSteps(other) - halfSteps(slot));
                if (down <= 1 && down + across <= 2) {
                    grown.set(other);
                }
            }
        });
        return grown;
    }

    /** Returns the part of a region that is joined to the seeds, by dilating them until they stop growing. */
    static BitSet flood(BitSet seeds, BitSet region) {
        BitSet reached = (BitSet) seeds.clone();
        reached.and(region);
        BitSet before;
        do {
            before = reached;
            reached = dilate(before);
            reached.and(region);
        } while (!reached.equals(before));
        return reached;
    }

    /** Returns a slot's x, counted in half bubbles. */
    private static int halfSteps(int slot) {
        return 2 * column(slot) + 1 + row(slot) % 2;
    }
}
