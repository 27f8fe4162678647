package playmark.stage;

import java.util.HashMap;
import java.util.Map;

/** The stage's side of one game object: where it is, whether it shows, and who it is to the dice. */
public final class Figure {
    private final Stage stage;
    private final String className;
    private final int birthTick;
    private final Shown birth;
    private final Map<String, Rolls> rolls = new HashMap<>();
    private Shown shown;
    private boolean visible;
    private boolean removed;

    Figure(Stage stage, String className, Shown birth) {
        this.stage = stage;
        this.className = className;
        this.birthTick = stage.tick();
        this.birth = birth;
        this.shown = birth;
    }

    public Shown shown() {
        return shown;
    }

    public boolean visible() {
        return visible;
    }

    public void moveTo(double x, double y) {
        if (x != shown.x() || y != shown.y()) {
            change(Deed.MOVE, new Shown(shown.id(), shown.sprite(), x, y, shown.pose()));
        }
    }

    public void setPose(Pose pose) {
        if (!pose.equals(shown.pose())) {
            change(Deed.POSE, new Shown(shown.id(), shown.sprite(), shown.x(), shown.y(), pose));
        }
    }

    private void change(Deed deed, Shown changed) {
        shown = changed;
        stage.tell(deed, shown);
        if (visible) {
            stage.show(shown, className);
        }
    }

    public void setVisible(boolean wanted) {
        if (removed || wanted == visible) {
            return;
        }
        visible = wanted;
        stage.tell(wanted ? Deed.SHOW : Deed.HIDE, shown);
        if (wanted) {
            stage.show(shown, className);
        } else {
            stage.hide(shown);
        }
    }

    public void remove() {
        setVisible(false);
        if (!removed) {
            stage.tell(Deed.REMOVE, shown);
        }
        removed = true;
    }

    Shown birth() {
        return birth;
    }

    int birthTick() {
        return birthTick;
    }

    /** Counts one more roll of a die by this object. */
    Rolls countRoll(String die, int tick) {
        return rolls.merge(
                die,
                new Rolls(tick, 0, 0),
                (last, first) -> new Rolls(tick, last.tick == tick ? last.inTick + 1 : 0, last.inLife + 1));
    }

    /** How many rolls of one die came before the latest, in its tick and in the object's life. */
    record Rolls(int tick, int inTick, int inLife) {}
}
