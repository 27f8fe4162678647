package playmark.grader.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AssignmentReader;
import playmark.grader.assignment.Assignments;
import playmark.grader.grading.Solutions;
import playmark.grader.report.TraceJson;
import playmark.grader.scenario.Scenario;
import playmark.grader.scenario.ScenarioReader;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;

@Command(name = "trace", description = "Replays a scenario, and prints a line of JSON for each init and each tick.")
final class TraceCommand extends Subcommand {
    @Parameters(paramLabel = "SCENARIO", description = "A scenario's file, or its id in the assignment.")
    private Path named;

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description = "The code to play. Default: the reference; in a kit, your own.")
    private @Nullable Path solution;

    @Override
    public Integer call() {
        try (Workers workers = new Workers().started()) {
            Optional<Path> own =
                    chosenAssignment == null && Files.exists(named) ? Assignments.around(named) : Optional.empty();
            Assignment assignment = own.map(AssignmentReader::read).orElseGet(this::assignment);
            Path inSuite = assignment.folder().resolve(named + ".yaml");
            Path file = !Files.isRegularFile(named) && Files.exists(inSuite) ? inSuite : named;
            Scenario scenario = new ScenarioReader(assignment.defaults()).read(file, named.toString());
            Program program = Solutions.build(workers, solutionOrKit(solution).orElseGet(assignment::requireReference));
            Limits limits = assignment.limitsFor(scenario.rule() != null);
            Trace trace =
                    workers.replay(program, limits, List.of(scenario.script())).get(0);
            trace.frames().forEach(frame -> out().print(TraceJson.line(frame) + "\n"));
            out().flush();
            Fault fault = trace.fault();
            if (fault != null) {
                warn(fault.describe());
            }
            return fault == null ? Exit.DONE : Exit.FINDINGS;
        }
    }
}
