package playmark.grader.explore;

import java.util.ArrayList;
import java.util.List;
import playmark.engine.Game;

/**
 * One thing that a player can see or hear.
 *
 * @param name what a scenario calls it
 * @param label what a sentence calls it
 */
record Subject(Kind kind, String name, String label) {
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
    static List<Subject> of(Game game) {
        List<Subject> subjects = new ArrayList<>(List.of(
                new Subject(Kind.ENDED, "ended", "state of the game"),
                new Subject(Kind.LIVES, "lives", "number of lives"),
                new Subject(Kind.LEVEL, "level", "level")));
        for (int i = game.gradedSprites().size() - 1; i >= 0; i--) {
            Game.Look look = game.gradedSprites().get(i);
            subjects.add(new Subject(Kind.SPRITE, look.id(), "place of each " + look.label()));
        }
        subjects.add(new Subject(Kind.SCORE, "score", "score"));
        game.sounds().forEach(sound -> subjects.add(new Subject(Kind.HEARD, sound, "count of " + sound + " sounds")));
        game.gauges().forEach(dial -> subjects.add(new Subject(Kind.GAUGE, dial.id(), "gauge " + dial.id())));
        subjects.add(
                game.board().grid()
                        ? new Subject(Kind.TEXT, "text", "status line")
                        : new Subject(Kind.MUSIC, "music", "music"));
        return List.copyOf(subjects);
    }

    /** Its name in a generator's file, where a sound must not be taken for the sprite of the same name. */
    String id() {
        return kind == Kind.HEARD ? "heard." + name : name;
    }

    /** Whether two games that keep differing in this have gone separate ways. */
    boolean steers() {
        return kind != Kind.SCORE && kind != Kind.HEARD && kind != Kind.TEXT;
    }
}
