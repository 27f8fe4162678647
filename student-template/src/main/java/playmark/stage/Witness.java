package playmark.stage;

/** Is told of each deed while the code that did it is still on the stack. It must change nothing. */
public interface Witness {
    /** Hears nothing. */
    Witness NONE = (deed, what) -> {};

    /**
     * Hears of one deed.
     *
     * @param what the object as a {@link Shown}, a gauge's number as {@code name=number}, or else the call's argument
     */
    void saw(Deed deed, Object what);
}
