package playmark.grader.app.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.feedback.report.TraceJsonWriter;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "trace", description = "Replays a scenario, and prints a line of JSON for each init and each tick.")
final class TraceCommand extends AssignmentSubcommand {
    @Parameters(paramLabel = "SCENARIO", description = "A scenario's file, or its id in the assignment.")
    private Path named;

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description = "The code to play. Default: the reference; in a kit, your own.")
    private @Nullable Path solution;

    @Override
    public Integer call() {
        try (WorkerSet workers = new WorkerSet().started()) {
            Optional<Path> own =
                    chosenAssignment == null && Files.exists(named) ? AssignmentFinder.around(named) : Optional.empty();
            Assignment assignment = own.map(AssignmentReader::read).orElseGet(this::assignment);
            Path inSuite = assignment.folder().resolve(named + ".yaml");
            Path file = !Files.isRegularFile(named) && Files.exists(inSuite) ? inSuite : named;
            Scenario scenario = new ScenarioReader(assignment.defaults()).read(file, named.toString());
            RunnableSolution program = PlayableSolutionBuilder.build(
                    workers, solutionOrKit(solution).orElseGet(assignment::requireReference));
            WorkLimits limits = assignment.limitsFor(scenario.rule() != null);
            ReplayTrace trace =
                    workers.replay(program, limits, List.of(scenario.script())).get(0);
            trace.frames().forEach(frame -> out().print(TraceJsonWriter.line(frame) + "\n"));
            out().flush();
            ReplayFault fault = trace.fault();
            if (fault != null) {
                warn(fault.describe());
            }
            return fault == null ? ExitStatus.DONE : ExitStatus.FINDINGS;
        }
    }
}
