package playmark.skeleton;

/** A level's file exists but cannot be played. The message reads {@code file:line:column: cause}. */
public final class BadLevelException extends Exception {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int column;
    private final String reason;

    /** Describes a fault at a line and a column, both counted from 1. */
    public BadLevelException(String file, int line, int column, String reason) {
        super(file + ":" + line + ":" + column + ": " + reason);
        this.line = line;
        this.column = column;
        this.reason = reason;
    }

    /** Returns the line of the fault, counted from 1. */
    public int line() {
        return line;
    }

    /** Returns the column of the fault, counted from 1. */
    public int column() {
        return column;
    }

    /** Returns what is wrong, without the place. */
    public String reason() {
        return reason;
    }
}
