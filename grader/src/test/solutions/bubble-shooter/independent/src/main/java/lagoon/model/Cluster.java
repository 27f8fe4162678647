package lagoon.model;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import playmark.arcade.Point;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;

/** The hanging bubbles, as one layer of bits for each colour. It draws nothing. */
public final class Cluster {
    private static final double TIE = 0.000001;

    private final Map<Colour, BitSet> layers = new EnumMap<>(Colour.class);

    /** Fills an empty slot. */
    public void add(int slot, Colour colour) {
        layers.computeIfAbsent(colour, unused -> new BitSet()).set(slot);
    }

    /** Empties some slots. */
    public void remove(BitSet slots) {
        layers.values().forEach(layer -> layer.andNot(slots));
    }

    /** Returns the centre of every bubble. */
    public List<Point> centres() {
        return filled().stream().mapToObj(Lattice::centre).toList();
    }

    /** Returns the slot taken by a shot whose path ends at a point (land.cell, land.tie). */
    public int berthFor(Point end) {
        BitSet filled = filled();
        BitSet open = Lattice.dilate(filled);
        open.or(Lattice.topRow());
        open.andNot(filled);
        double least = open.stream().mapToDouble(slot -> gap(slot, end)).min().orElseThrow();
        return open.stream()
                .filter(slot -> gap(slot, end) - least <= TIE)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the group of the bubble that has just been added with this slot and colour (match.pop). */
    public BitSet groupOf(int slot, Colour colour) {
        BitSet seed = new BitSet();
        seed.set(slot);
        return Lattice.flood(seed, layers.get(colour));
    }

    /** Returns the bubbles that are not attached to the ceiling (match.drop). */
    public BitSet loose() {
        BitSet loose = filled();
        loose.andNot(Lattice.flood(Lattice.topRow(), loose));
        return loose;
    }

    /** Returns whether no bubble is left. */
    public boolean isEmpty() {
        return filled().isEmpty();
    }

    /** Returns whether a bubble hangs as low as the losing row. */
    public boolean isTooLow() {
        return filled().length() > Field.LOSING_ROW * Field.COLUMNS;
    }

    private BitSet filled() {
        BitSet all = new BitSet();
        layers.values().forEach(all::or);
        return all;
    }

    private static double gap(int slot, Point point) {
        Point centre = Lattice.centre(slot);
        return Math.hypot(centre.x() - point.x(), centre.y() - point.y());
    }
}
