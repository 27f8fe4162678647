package playmark.grader.base.trace;

import java.io.Serializable;

/**
 * A script to be replayed once more, to learn which lines did what.
 *
 * @param sprite the only sprite whose objects are followed, or the only gauge
 */
public record LoggedReplayRequest(ReplayScript script, String sprite) implements Serializable {}
