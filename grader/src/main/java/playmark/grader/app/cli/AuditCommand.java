package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.audit.AuditPart;
import playmark.grader.authoring.audit.AuditReportSection;
import playmark.grader.authoring.audit.SuiteAudit;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.worker.WorkerPool;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(name = "audit", description = "Tells whether an assignment's scenarios deserve to give grades.")
final class AuditCommand extends AssignmentSubcommand {

    @Option(
            names = "--solution",
            paramLabel = "PATH",
            description = "A correct solution besides the reference. Repeatable.")
    private List<Path> solutions = new ArrayList<>();

    @Option(
            names = "--quick",
            description = "Plays a fifth of the mutants, fewer seeds, and no trick, mistake, order or generated game.")
    private boolean quick;

    @Option(
            names = "--only",
            paramLabel = "PART",
            split = ",",
            description = "Runs only these: seeds, tricks, mistakes, pairs, meetings or mutants.")
    private Set<AuditPart> only = EnumSet.noneOf(AuditPart.class);

    @Mixin
    private JobsOption jobsOption;

    private int findings;

    @Override
    public Integer call() {
        int jobs = jobsOption.count();
        ScenarioSuite suite = ScenarioSuite.read(assignment());
        try (WorkerPool<WorkerSet> pool = WorkerPool.of(jobs, WorkerSet::new)) {
            new SuiteAudit(suite, pool, quick)
                    .run(solutions, only.isEmpty() ? EnumSet.allOf(AuditPart.class) : only, this::print);
        }
        if (findings > 0) {
            say(Phrases.count(findings, "finding") + ": the suite is not ready to give grades.");
            return ExitStatus.FINDINGS;
        }
        if (quick || !only.isEmpty()) {
            say("No findings in a " + (quick ? "quick" : "partial") + " audit.");
            if (quick) {
                say("It did not score the reference's own tests. Run the whole audit before you publish.");
            }
        } else {
            say("No findings: the suite deserves to give grades.");
        }
        return ExitStatus.DONE;
    }

    private void print(AuditReportSection section) {
        findings += section.findings().size();
        say((section.findings().isEmpty() ? "ok    " : "FAIL  ") + section.title() + ": " + section.summary());
        section.notes().forEach(note -> say("        " + note));
        section.findings().forEach(finding -> say("      ! " + finding.replace("\n", "\n          ")));
        out().flush();
    }
}
