package playmark.grader.sandbox.worker;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.install.InstallationPaths;

/** What a worker is for. A process keeps one role, so students' tests never share a JVM with replays. */
enum WorkerRole {
    /** A whole compilation fits in the young generation, so next to nothing is ever copied. */
    COMPILE("-Xmx256m -Xms96m -Xmn64m -Xss4m"),
    REPLAY("-Xmx128m -Xms64m -Xmn40m " + RepeatableJvmFlags.SAME_HASHES),
    TEST("-Xmx160m -Xms48m -Xmn24m -Dplaymark.worker=true");

    /** Students' classes live too briefly to repay the optimising compiler. Standard output carries only messages. */
    private static final List<String> FOR_ALL = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-Xms32m",
            // Below this, loading more classes sets off no full collection.
            "-XX:MetaspaceSize=48m",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            "-XX:+ErrorFileToStderr",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:-DumpReplayDataOnError",
            "-XX:+DisableAttachMechanism",
            "-Xlog:disable",
            // Each of these spares a thread. Autolab allows 100 for all the jobs that run at once.
            "-XX:CICompilerCount=1",
            "-XX:-UseNotificationThread",
            "-Xrs");

    private final String flags;

    WorkerRole(String flags) {
        this.flags = flags;
    }

    List<String> command() {
        List<String> command = new ArrayList<>();
        command.add(InstallationPaths.java().toString());
        command.addAll(FOR_ALL);
        command.addAll(RepeatableJvmFlags.SURROUNDINGS);
        command.addAll(List.of(flags.split(" ", -1)));
        command.add("-cp");
        command.add(GameLibrary.classPath());
        command.add(WorkerMain.class.getName());
        command.add(name());
        return BubblewrapSandbox.ofThisRun().wrap(command);
    }
}
