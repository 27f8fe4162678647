package playmark.engine;

import org.jspecify.annotations.Nullable;
import playmark.skeleton.GameStatus;

/** A world returned a status that its method may not return. */
public final class WrongStatusException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean init;
    private final @Nullable GameStatus status;

    WrongStatusException(boolean init, @Nullable GameStatus status, String rule) {
        super((init ? "init()" : "move()") + " returned " + status + ", but " + rule);
        this.init = init;
        this.status = status;
    }

    /** Whether it was {@code init} that returned it, and not {@code move}. */
    public boolean fromInit() {
        return init;
    }

    /** What was returned. */
    public @Nullable GameStatus status() {
        return status;
    }
}
