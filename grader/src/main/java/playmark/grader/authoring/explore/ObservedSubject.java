package playmark.grader.authoring.explore;

import java.util.ArrayList;
import java.util.List;
import playmark.engine.Game;

/**
 * One thing that a player can see or hear.
 *
 * @param name what a scenario calls it
 * @param label what a sentence calls it
 */
record ObservedSubject(Kind kind, String name, String label) {
    enum Kind {
        ENDED,
        LIVES,
        LEVEL,
        SCORE,
        GAUGE,
        SPRITE,
        HEARD,
        MUSIC,
        TEXT
    }

    /** All of a game's, with its ending first, and causes before their usual effects. */
    static List<ObservedSubject> of(Game game) {
        List<ObservedSubject> subjects = new ArrayList<>(List.of(
                new ObservedSubject(Kind.ENDED, "ended", "state of the game"),
                new ObservedSubject(Kind.LIVES, "lives", "number of lives"),
                new ObservedSubject(Kind.LEVEL, "level", "level")));
        for (int i = game.gradedSprites().size() - 1; i >= 0; i--) {
            Game.Look look = game.gradedSprites().get(i);
            subjects.add(new ObservedSubject(Kind.SPRITE, look.id(), "place of each " + look.label()));
        }
        subjects.add(new ObservedSubject(Kind.SCORE, "score", "score"));
        game.sounds()
                .forEach(
                        sound -> subjects.add(new ObservedSubject(Kind.HEARD, sound, "count of " + sound + " sounds")));
        game.gauges().forEach(dial -> subjects.add(new ObservedSubject(Kind.GAUGE, dial.id(), "gauge " + dial.id())));
        subjects.add(
                game.board().grid()
                        ? new ObservedSubject(Kind.TEXT, "text", "status line")
                        : new ObservedSubject(Kind.MUSIC, "music", "music"));
        return List.copyOf(subjects);
    }

    /** Its name in a generator's file, where a sound must not be taken for the sprite of the same name. */
    String id() {
        return kind == Kind.HEARD ? "heard." + name : name;
    }

    /** Whether two games that keep differing in this have gone separate ways. */
    boolean changesTheGame() {
        return kind != Kind.SCORE && kind != Kind.HEARD && kind != Kind.TEXT;
    }
}
