package playmark.grader.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import playmark.grader.assignment.Suite;
import playmark.grader.audit.Audit;
import playmark.grader.audit.Section;
import playmark.grader.input.InputException;
import playmark.grader.worker.Workers;

@Command(name = "audit", description = "Tells whether an assignment's scenarios deserve to give grades.")
final class AuditCommand extends Subcommand {
    private static final int MOST_DEFAULT_JOBS = 4;

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description = "A correct solution besides the reference. Repeatable.")
    private List<Path> solutions = new ArrayList<>();

    @Option(names = "--quick", description = "Plays a fifth of the mutants, fewer seeds, and no mistake or order.")
    private boolean quick;

    @Option(names = "--jobs", paramLabel = "N", description = "Replays at a time. Default: one a core, up to 4.")
    private int jobs = Math.min(MOST_DEFAULT_JOBS, Runtime.getRuntime().availableProcessors());

    private int findings;

    @Override
    public Integer call() {
        if (jobs < 1) {
            throw new InputException("--jobs must be at least 1");
        }
        Suite suite = Suite.read(assignment());
        List<Workers> workers = Stream.generate(Workers::new).limit(jobs).toList();
        try {
            new Audit(suite, workers, quick).run(solutions, this::print);
        } finally {
            workers.forEach(Workers::close);
        }
        if (findings > 0) {
            say(count(findings, "finding") + ": the suite is not ready to give grades.");
            return Exit.FINDINGS;
        }
        say(quick ? "No findings in a quick audit." : "No findings: the suite deserves to give grades.");
        return Exit.DONE;
    }

    private void print(Section section) {
        findings += section.findings().size();
        say((section.findings().isEmpty() ? "ok    " : "FAIL  ") + section.title() + ": " + section.summary());
        section.notes().forEach(note -> say("        " + note));
        section.findings().forEach(finding -> say("      ! " + finding.replace("\n", "\n          ")));
        out().flush();
    }
}
