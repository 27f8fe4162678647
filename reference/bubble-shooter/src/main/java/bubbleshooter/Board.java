package bubbleshooter;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import playmark.bubbleshooter.Colour;
import playmark.bubbleshooter.Field;
import playmark.bubbleshooter.Options;
import playmark.bubbleshooter.SoundId;

/** The hanging bubbles. They are kept by cell in a map, so no edge of the board needs a special case. */
public class Board {
    private final StudentWorld world;
    private final Map<Cell, Bubble> bubbles = new LinkedHashMap<>();

    public Board(StudentWorld world) {
        this.world = world;
    }

    /** Hangs a bubble, and pops nothing. */
    public void hang(Cell cell, Colour colour) {
        bubbles.put(cell, new Bubble(world, cell, colour));
    }

    /** Hangs a bubble that was shot. If its group is large enough it pops, and whatever it held up drops. */
    public void land(Cell cell, Colour colour) {
        hang(cell, colour);
        Set<Cell> group = connected(List.of(cell), bubble -> bubble.getColour() == colour);
        if (group.size() >= Options.of(world).minCluster()) {
            world.playSound(SoundId.POP);
            remove(group::contains, Bubble::pop);
            Set<Cell> attached = connected(Cell.inRows(1), bubble -> true);
            remove(other -> !attached.contains(other), Bubble::drop);
        }
    }

    public ShotPath pathAt(double angle) {
        return ShotPath.trace(angle, bubbles.keySet());
    }

    public List<Bubble> getBubbles() {
        return List.copyOf(bubbles.values());
    }

    public boolean isEmpty() {
        return bubbles.isEmpty();
    }

    public boolean reachesLosingRow() {
        return bubbles.keySet().stream().anyMatch(cell -> cell.row() >= Field.LOSING_ROW);
    }

    /** Searches outward from some cells, through the bubbles that pass a test. Both of a landing's searches are this. */
    private Set<Cell> connected(List<Cell> starts, Predicate<Bubble> passes) {
        Set<Cell> found = new LinkedHashSet<>();
        Deque<Cell> waiting = new ArrayDeque<>(starts);
        while (!waiting.isEmpty()) {
            Cell cell = waiting.remove();
            Bubble bubble = bubbles.get(cell);
            if (bubble != null && passes.test(bubble) && found.add(cell)) {
                waiting.addAll(cell.neighbours());
            }
        }
        return found;
    }

    private void remove(Predicate<Cell> chosen, Consumer<Bubble> farewell) {
        // A map must not change while a loop runs over it, so this loops over a copy of its keys.
        for (Cell cell : List.copyOf(bubbles.keySet())) {
            if (chosen.test(cell)) {
                farewell.accept(bubbles.remove(cell));
            }
        }
    }
}
