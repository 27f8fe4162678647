package playmark.arcade;

/** A key of the keyboard. The handout says which ones a game uses; the others are never pressed. */
public enum Button {
    /** The A key. */
    A,
    /** The B key. */
    B,
    /** The C key. */
    C,
    /** The D key. */
    D,
    /** The E key. */
    E,
    /** The F key. */
    F,
    /** The G key. */
    G,
    /** The H key. */
    H,
    /** The I key. */
    I,
    /** The J key. */
    J,
    /** The K key. */
    K,
    /** The L key. */
    L,
    /** The M key. */
    M,
    /** The N key. */
    N,
    /** The O key. */
    O,
    /** The P key. */
    P,
    /** The Q key. */
    Q,
    /** The R key. */
    R,
    /** The S key. */
    S,
    /** The T key. */
    T,
    /** The U key. */
    U,
    /** The V key. */
    V,
    /** The W key. */
    W,
    /** The X key. */
    X,
    /** The Y key. */
    Y,
    /** The Z key. */
    Z,
    /** The up arrow. */
    UP,
    /** The down arrow. */
    DOWN,
    /** The left arrow. */
    LEFT,
    /** The right arrow. */
    RIGHT,
    /** The space bar. */
    SPACE,
    /** The Enter key. */
    ENTER,
    /** The backslash key. */
    BACKSLASH
}
