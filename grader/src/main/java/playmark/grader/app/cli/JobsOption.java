package playmark.grader.app.cli;

import picocli.CommandLine.Option;
import playmark.grader.base.read.InputException;

/** The option of the commands that keep several sets of workers busy. */
final class JobsOption {
    private static final int MOST_BY_DEFAULT = 4;

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description = "Solutions to run at a time. Default: one a core, up to " + MOST_BY_DEFAULT + ".")
    private int jobs = Math.min(MOST_BY_DEFAULT, Runtime.getRuntime().availableProcessors());

    int count() {
        if (jobs < 1) {
            throw new InputException("--jobs must be at least 1");
        }
        return jobs;
    }
}
