package playmark.arcade;

/** A named number on the display, such as health or time. Each game provides an enum of them. */
public interface Gauge {
    /** Returns the name of the enum constant. */
    String name();
}
