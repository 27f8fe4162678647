package playmark.grader.sandbox.worker;

import java.util.List;

/** What a JVM must be started with for a replay in it to go as it does in every other. */
public final class RepeatableJvmFlags {
    /** The same everywhere: text, time, and whether an exception has its message and its stack. */
    static final List<String> SURROUNDINGS = List.of(
            "-XX:-OmitStackTraceInFastThrow",
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-Duser.country=US",
            "-Duser.timezone=UTC");

    /** Every identity hash is the same, which makes the order of any hash table repeatable. */
    static final String SAME_HASHES = "-XX:+UnlockExperimentalVMOptions -XX:hashCode=2";

    /** The flags for a JVM that replays and is no worker. */
    public static final String FLAGS = SAME_HASHES + " " + String.join(" ", SURROUNDINGS);

    private RepeatableJvmFlags() {}

    /** Whether this JVM has the one setting that cannot be made after it has started. */
    public static boolean hasSameHashes() {
        Object one = new Object();
        Object another = new Object();
        return System.identityHashCode(one) == System.identityHashCode(another);
    }
}
