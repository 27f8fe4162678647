package playmark.grader.base.read;

/** Where something was written. Lines count from 1. */
public record FileLine(String file, int line) {
    /** An exception to throw for a fault here. */
    public InputException problem(String cause) {
        return new InputException(file, line, cause);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
