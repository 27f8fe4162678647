package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import playmark.grader.authoring.kit.KitUpdater;
import playmark.grader.base.text.Phrases;

@Command(name = "update-kit", description = "In a student kit, applies a corrected kit. It leaves src as it is.")
final class UpdateKitCommand extends AssignmentSubcommand {
    @Parameters(paramLabel = "KIT.zip", description = "The corrected kit, as it was downloaded.")
    private Path zip;

    @Override
    public Integer call() {
        KitUpdater.Outcome outcome = KitUpdater.apply(KitCommandList.requireKit("update-kit"), zip);
        outcome.saved().forEach(copy -> say("You had edited a file of the kit's. Your version is now " + copy + "."));
        if (outcome.changed() == 0) {
            say("The kit is up to date, at revision " + outcome.after().revision() + ".");
        } else {
            say("Updated " + Phrases.count(outcome.changed(), "file") + revisions(outcome)
                    + ". Your code is untouched. In an IDE, reload the Maven project.");
        }
        String milestone = outcome.after().milestone();
        if (!Objects.equals(milestone, outcome.before().milestone())) {
            say("The kit now grades " + (milestone == null ? "the whole assignment." : "only " + milestone + "."));
        }
        return ExitStatus.DONE;
    }

    private static String revisions(KitUpdater.Outcome outcome) {
        String before = outcome.before().revision();
        String after = outcome.after().revision();
        return before.equals(after) ? ", at revision " + after : ", from revision " + before + " to " + after;
    }
}
