package playmark.skeleton;

/** A picture that an object can wear. Each game provides an enum of them. */
public interface Sprite {
    /** Returns the name of the enum constant. */
    String name();
}
