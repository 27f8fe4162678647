package playmark.bubbleshooter;

import playmark.skeleton.Sprite;

/** The sprites that {@link Animations} draws, and that grading ignores. */
enum Decoration implements Sprite {
    POPPING,
    FALLING,
    RECOIL
}
