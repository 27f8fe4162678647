package playmark.grader.publish;

import playmark.grader.assignment.Suite;
import playmark.grader.output.Zip;
import playmark.grader.worker.Workers;

/** One thing that an assignment can be published as. */
@FunctionalInterface
public interface Target {
    /** Gathers the files. The same suite and the same Playmark must give the same ones. */
    Zip publish(Suite suite, Workers workers);
}
