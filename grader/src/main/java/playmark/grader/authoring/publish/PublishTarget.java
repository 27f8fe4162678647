package playmark.grader.authoring.publish;

import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.sandbox.worker.WorkerSet;

/** One thing that an assignment can be published as. */
@FunctionalInterface
public interface PublishTarget {
    /** Gathers the files. The same suite and the same Playmark must give the same ones. */
    ZipBuilder publish(ScenarioSuite suite, WorkerSet workers);
}
