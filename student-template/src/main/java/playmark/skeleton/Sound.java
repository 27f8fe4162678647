package playmark.skeleton;

/** A sound that a world can play. Each game provides an enum of them. */
public interface Sound {
    /** Returns the name of the enum constant. */
    String name();
}
