package playmark.stage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Everything about one game that can be seen or heard, and the input that it is played with. */
public final class Stage {
    private final Map<Integer, Shown> visible = new TreeMap<>();
    private final Map<String, Set<String>> drawnBy = new HashMap<>();
    private final List<String> sounds = new ArrayList<>();
    private @Nullable List<Shown> screen;
    private Setup setup = Setup.newGame(Map.of(), 0);
    private Input input = Input.NONE;
    private Witness witness = Witness.NONE;
    private String text = "";
    private Panel panel = Panel.EMPTY;
    private boolean oneMatch;
    private int figures;
    private int tick;
    private int level;
    private int lives = Setup.STARTING_LIVES;
    private int score;

    /** Sets the game up, keeping whatever the world's constructor has already done to the lives. */
    public void prepare(Setup chosen) {
        lives += chosen.lives() - setup.lives();
        level = chosen.level();
        setup = chosen;
    }

    /** Has every later deed told to a witness. */
    public void setWitness(Witness chosen) {
        witness = chosen;
    }

    void tell(Deed deed, Object what) {
        witness.saw(deed, what);
    }

    public void beginTick(Input given) {
        tick++;
        input = given;
    }

    /** Withdraws the tick's input, so that nothing reads it between two ticks. */
    public void endTick() {
        input = Input.NONE;
    }

    public Figure newFigure(String className, String sprite, double x, double y) {
        var birth = new Shown(figures++, sprite, x, y);
        tell(Deed.MAKE, birth);
        return new Figure(this, className, birth);
    }

    void show(Shown shown, String className) {
        if (visible.put(shown.id(), shown) == null) {
            drawnBy.computeIfAbsent(shown.sprite(), sprite -> new TreeSet<>()).add(className);
        }
        screen = null;
    }

    void hide(Shown shown) {
        visible.remove(shown.id());
        screen = null;
    }

    /** The visible objects, oldest first. It is the same list for as long as nothing changes. */
    public List<Shown> screen() {
        if (screen == null) {
            screen = List.copyOf(visible.values());
        }
        return screen;
    }

    /** For each sprite that has been on screen, the classes that drew it. */
    public Map<String, Set<String>> drawnBy() {
        return drawnBy;
    }

    public Roll roll(String die, Figure asker) {
        return Roll.of(setup, tick, die, asker);
    }

    public Optional<String> file(String name) {
        return Optional.ofNullable(setup.files().get(name));
    }

    public Optional<String> option(String name) {
        return Optional.ofNullable(setup.options().get(name));
    }

    /** Makes this a game that ends with an outcome, and has no lives or levels. */
    public void playOneMatch() {
        oneMatch = true;
    }

    public boolean isOneMatch() {
        return oneMatch;
    }

    public Panel panel() {
        return panel;
    }

    public void setValue(String gauge, int value) {
        // Gauges are set on every tick, so the words are not put together for nobody.
        if (witness != Witness.NONE) {
            tell(Deed.VALUE, gauge + "=" + value);
        }
        panel = panel.withValue(gauge, value);
    }

    /** Plays a track, or none if its name is empty. */
    public void setMusic(String track) {
        tell(Deed.MUSIC, track);
        panel = new Panel(panel.values(), track, panel.outcome());
    }

    public void end(String outcome) {
        tell(Deed.END, outcome);
        panel = new Panel(panel.values(), panel.music(), outcome);
    }

    public void play(String sound) {
        tell(Deed.SOUND, sound);
        sounds.add(sound);
    }

    /** The sounds played since this was last called. */
    public List<String> takeSounds() {
        List<String> played = List.copyOf(sounds);
        sounds.clear();
        return played;
    }

    public Input input() {
        tell(Deed.READ_INPUT, "");
        return input;
    }

    public int tick() {
        return tick;
    }

    public String text() {
        return text;
    }

    public void setText(String line) {
        tell(Deed.TEXT, line);
        text = line;
    }

    public int level() {
        return level;
    }

    public void nextLevel() {
        level++;
    }

    public int lives() {
        return lives;
    }

    public void addLives(int change) {
        tell(Deed.LIVES, change);
        lives += change;
    }

    public int score() {
        return score;
    }

    public void addScore(int points) {
        tell(Deed.SCORE, points);
        score += points;
    }
}
