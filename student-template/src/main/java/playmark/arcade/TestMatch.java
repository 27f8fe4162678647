package playmark.arcade;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import playmark.engine.Game;
import playmark.engine.Rehearsal;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.Sound;
import playmark.skeleton.Sprite;
import playmark.stage.Ids;
import playmark.stage.Input;
import playmark.stage.Pose;
import playmark.stage.Shown;

/**
 * Plays your real world in a unit test, with no files and no display. To test one actor alone, mock the world instead.
 * The starter's example test shows it in use.
 */
public final class TestMatch {
    private final Rehearsal rehearsal;
    private final List<String> goingDown = new ArrayList<>();
    private final List<String> held = new ArrayList<>();
    private @Nullable Point pointer;

    /** Prepares a match of a game, for a world that has not been played yet. */
    public TestMatch(Game game, ArcadeWorld world) {
        this.rehearsal = new Rehearsal(game, world);
    }

    /** Gives the starting board, written as in a scenario. */
    public TestMatch board(String... rows) {
        rehearsal.addBoard(rows);
        return this;
    }

    /** Sets an option, spelt as in a scenario. */
    public TestMatch option(String name, String value) {
        rehearsal.setOption(name, value);
        return this;
    }

    /** Adds a file exactly as given, which lets you try a bad one. */
    public TestMatch file(String name, String text) {
        rehearsal.addFile(name, text);
        return this;
    }

    /** Scripts a die. Whoever rolls it gets these faces in turn, and starts over at the end. */
    @SafeVarargs
    public final <T> TestMatch dice(Die<T> die, T... faces) {
        rehearsal.script(die, faces);
        return this;
    }

    /**
     * Calls the world's {@code init}.
     *
     * @throws IllegalArgumentException if the board or the options are not valid
     */
    public TestMatch start() {
        rehearsal.start();
        return this;
    }

    /** Plays one tick in which all these keys are tapped, in this order. */
    public TestMatch press(Button... buttons) {
        goingDown.addAll(Ids.all(buttons));
        return tick(false);
    }

    /** Has keys go down on the next tick and stay down. It plays no tick. */
    public TestMatch hold(Button... buttons) {
        for (String key : Ids.all(buttons)) {
            if (!held.contains(key)) {
                held.add(key);
                goingDown.add(key);
            }
        }
        return this;
    }

    /** Lets go of keys. It plays no tick. */
    public TestMatch release(Button... buttons) {
        held.removeAll(Ids.all(buttons));
        return this;
    }

    /** Moves the pointer. It plays no tick. */
    public TestMatch point(double x, double y) {
        pointer = new Point(x, y);
        return this;
    }

    /** Plays one tick in which the pointer moves to a place and clicks there. */
    public TestMatch click(double x, double y) {
        return point(x, y).tick(true);
    }

    /** Plays ticks in which held keys stay held and nothing else happens. */
    public TestMatch waitTicks(int ticks) {
        for (int i = 0; i < ticks && !isOver(); i++) {
            tick(false);
        }
        return this;
    }

    /** Returns whether the match has ended. Ticks do nothing once it has. */
    public boolean isOver() {
        return rehearsal.isOver();
    }

    /** Returns what the latest {@code init} or {@code move} returned. */
    public GameStatus status() {
        return rehearsal.status();
    }

    /** Returns how the match has ended, if it has. */
    public Optional<Outcome> outcome() {
        String id = rehearsal.last().panel().outcome();
        return Arrays.stream(Outcome.values())
                .filter(outcome -> Ids.of(outcome.name()).equals(id))
                .findFirst();
    }

    /** Returns the number on a gauge, if one has been shown. */
    public OptionalInt value(Gauge gauge) {
        Integer value = rehearsal.last().panel().values().get(Ids.of(gauge.name()));
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** Returns the visible objects with a sprite, oldest first. */
    public List<Seen> seen(Sprite sprite) {
        return rehearsal.shown(sprite).stream().map(TestMatch::asSeen).toList();
    }

    /** Returns how many objects with a sprite are visible. */
    public int count(Sprite sprite) {
        return rehearsal.shown(sprite).size();
    }

    /** Returns how often a sound has been played since the start. */
    public int timesPlayed(Sound sound) {
        return rehearsal.timesPlayed(sound);
    }

    private TestMatch tick(boolean clicked) {
        Input.Pointer place = pointer == null ? null : new Input.Pointer(pointer.x(), pointer.y(), clicked);
        var input = new Input(List.copyOf(goingDown), List.copyOf(held), place);
        goingDown.clear();
        rehearsal.tick(input);
        return this;
    }

    private static Seen asSeen(Shown shown) {
        Pose pose = shown.pose();
        return new Seen(
                shown.x(), shown.y(), pose.width(), pose.height(), pose.angle(), pose.mirrored(), pose.variant());
    }

    /**
     * One visible object.
     *
     * @param variant as a scenario spells it, such as {@code red}, or empty
     */
    public record Seen(
            double x, double y, double width, double height, double angle, boolean mirrored, String variant) {}
}
