package playmark.grader.authoring.explore;

import playmark.stage.Shown;

/**
 * One object's side of coming to overlap another. Each meeting is found twice, once from each side.
 *
 * @param frame the index of the frame that shows it
 * @param object as it was last seen
 * @param other the other object's sprite
 * @param survives whether the object is still shown in that frame
 * @param endsBoard whether that tick or the next ends the life, the level or the game
 */
public record SpriteMeeting(int frame, Shown object, String other, boolean survives, boolean endsBoard) {
    /** Such as "spray meets exit". */
    public String name() {
        return object.sprite() + " meets " + other;
    }
}
