package playmark.engine;

/** A world returned a status that its method may not return. */
public final class WrongStatusException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrongStatusException(String message) {
        super(message);
    }
}
