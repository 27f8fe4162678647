package cellar.piece;

import cellar.core.Box;
import cellar.core.Clock;
import cellar.core.Kit;
import cellar.core.Phase;
import cellar.core.Seat;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import playmark.arcade.ArcadeWorld;
import playmark.basementwarfare.Arena;
import playmark.basementwarfare.SoundId;

/** Holds the pieces of a match, lets them act in order and answers their questions. */
public final class Scene {
    private final ArcadeWorld world;
    private final Clock clock = new Clock();
    private final Terrain terrain = new Terrain();
    private final Map<Phase, List<Piece>> queues = new EnumMap<>(Phase.class);
    private final List<Duellist> duellists = new ArrayList<>();
    private boolean goldenShot;

    /** Makes an empty scene. */
    public Scene(ArcadeWorld world) {
        this.world = world;
        for (Phase phase : Phase.values()) {
            queues.put(phase, new ArrayList<>());
        }
    }

    /** Makes everything that the map shows. */
    public void populate(Arena arena, OptionalInt bullets) {
        for (int row = 0; row < Arena.ROWS; row++) {
            for (int column = 0; column < Arena.COLUMNS; column++) {
                Box cell = Box.around(Arena.centreOf(row, column), Arena.CELL_SIZE);
                switch (arena.getContentsOf(row, column)) {
                    case WALL -> terrain.add(new Masonry(this, cell));
                    case CRATE -> terrain.add(new Chest(this, cell));
                    case MOUSE -> enlist(Phase.MICE, new Rodent(this, cell));
                    default -> {
                        // Floor has no object.
                    }
                }
            }
        }
        for (Seat seat : List.of(Seat.FIRST, Seat.SECOND)) {
            Duellist duellist = new Duellist(this, seat, arena.getStartOf(seat.number()), new Kit(clock, bullets));
            duellists.add(duellist);
            enlist(Phase.PLAYERS, duellist);
        }
    }

    /** Plays a tick as far as the endings. A piece only ever enlists others for a later phase than its own. */
    public void advance() {
        clock.advance();
        for (List<Piece> queue : queues.values()) {
            queue.forEach(Piece::act);
            queue.removeIf(Piece::isRetired);
        }
    }

    /** Begins overtime. */
    public void beginGoldenShot() {
        goldenShot = true;
        dismiss(Phase.MICE);
        duellists.forEach(Duellist::prepareForGoldenShot);
        world.playSound(SoundId.OVERTIME);
    }

    /** Shows the players' looks and gauges. */
    public void displayDuellists() {
        duellists.forEach(Duellist::display);
    }

    /** Takes every piece off the screen. */
    public void clear() {
        terrain.clear();
        queues.keySet().forEach(this::dismiss);
        duellists.clear();
    }

    public boolean isGoldenShot() {
        return goldenShot;
    }

    /** Returns whether nobody has a bullet left and none is in flight. */
    public boolean isOutOfBullets() {
        return queues.get(Phase.BULLETS).isEmpty()
                && duellists.stream().noneMatch(one -> one.kit().hasBullets());
    }

    public int healthOf(Seat seat) {
        return duellists.get(seat.number() - 1).kit().health();
    }

    /** Returns the kit of the first living player that overlaps a box. */
    public Optional<Kit> collectorAt(Box box) {
        return duellistsAt(box).stream()
                .map(Duellist::kit)
                .filter(kit -> !kit.isDead())
                .findFirst();
    }

    public Clock clock() {
        return clock;
    }

    ArcadeWorld world() {
        return world;
    }

    void enlist(Phase phase, Piece piece) {
        queues.get(phase).add(piece);
    }

    List<Solid> solidsAt(Box box) {
        return terrain.at(box);
    }

    List<Duellist> duellistsAt(Box box) {
        return duellists.stream()
                .filter(duellist -> duellist.box().overlaps(box))
                .toList();
    }

    private void dismiss(Phase phase) {
        queues.get(phase).forEach(Piece::retire);
        queues.get(phase).clear();
    }
}
