package playmark.grader.grading.judge;

import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.condition.SpriteName;
import playmark.stage.Ids;
import playmark.stage.Shown;

/** What a failure is about. */
public sealed interface FailureSubject {
    /** Its key in a scenario's conditions, by which a report's scripts know it too. */
    String key();

    /** The objects of one sprite. */
    record Sprite(SpriteName name) implements FailureSubject {
        @Override
        public String key() {
            return name.id();
        }
    }

    /** The score, the lives, the level or a gauge. */
    record Counter(DisplayedCounter counter) implements FailureSubject {
        @Override
        public String key() {
            return counter.key();
        }
    }

    /** What every game has one of. */
    enum Single implements FailureSubject {
        STATUS,
        ENDED,
        TEXT,
        SOUNDS,
        MUSIC,
        /** No condition: the replay stopped. */
        FAULT;

        @Override
        public String key() {
            return Ids.of(name());
        }
    }

    /** Whether an object is one of those that this is about. */
    default boolean covers(Shown shown) {
        return this instanceof Sprite && key().equals(shown.sprite());
    }
}
