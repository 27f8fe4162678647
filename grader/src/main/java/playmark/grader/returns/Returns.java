package playmark.grader.returns;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.explain.Explainer;
import playmark.grader.feedback.Explained;
import playmark.grader.feedback.Feedback;
import playmark.grader.intake.Student;
import playmark.grader.output.AtomicFile;
import playmark.grader.page.ReportPage;
import playmark.grader.policy.HiddenFeedback;
import playmark.grader.report.Reader;
import playmark.grader.report.TerminalReport;
import playmark.grader.result.Award;

/** One run's feedback folder. Any number of threads may add to it, and it keeps no report in memory. */
public final class Returns {
    private final Path root;
    private final Assignment assignment;
    private final Explainer explainer;
    private final HiddenFeedback shown;
    private final Queue<Letter> letters = new ConcurrentLinkedQueue<>();

    private Returns(Path root, Assignment assignment, Explainer explainer, HiddenFeedback shown) {
        this.root = root;
        this.assignment = assignment;
        this.explainer = explainer;
        this.shown = shown;
    }

    /**
     * Removes an earlier run's copies first, so that not even a run that is stopped leaves one to be sent.
     *
     * @param kept the submissions whose copies stay, since this run cannot write them again
     */
    public static Returns begin(
            Path results, Assignment assignment, Explainer explainer, HiddenFeedback shown, Set<String> kept) {
        Path root = results.resolve("feedback");
        Leftovers.remove(root, kept);
        return new Returns(root, assignment, explainer, shown);
    }

    /** Writes a submission's copy: one for all its members, or one each if their grades came about differently. */
    public void add(String id, Explained explained, List<Recipient> members) {
        if (members.isEmpty()) {
            return;
        }
        Feedback copy = StudentCopy.of(explained, shown);
        long different = members.stream()
                .map(member -> renamed(member.award(), ""))
                .distinct()
                .count();
        if (different == 1) {
            write(id, copy, members);
            return;
        }
        for (int i = 0; i < members.size(); i++) {
            write(memberFolder(id, i), copy, List.of(members.get(i)));
        }
    }

    /** Removes a submission's copies that were kept at the start, but no longer tell the grade. */
    public void discard(String id) {
        Leftovers.remove(root.resolve(id), Set.of());
    }

    /** Adds the members of a submission whose copies an earlier run wrote, in that run's order. */
    public void addKept(String id, List<Recipient> members) {
        // If a member has gone to another submission, the numbers no longer say whose copy is whose.
        boolean sameMembers = !hasCopy(memberFolder(id, members.size()));
        for (int i = 0; i < members.size(); i++) {
            String own = sameMembers && hasCopy(memberFolder(id, i)) ? memberFolder(id, i) : "";
            letters.add(new Letter(members.get(i), hasCopy(id) ? id : own));
        }
    }

    private static String memberFolder(String id, int index) {
        return id + "/member-" + (index + 1);
    }

    private boolean hasCopy(String folder) {
        return Files.exists(root.resolve(folder).resolve(Letter.TEXT))
                && Files.exists(root.resolve(folder).resolve(Letter.PAGE));
    }

    /** Adds somebody who has a grade but no report. */
    public void addMissing(Recipient recipient) {
        letters.add(new Letter(recipient, ""));
    }

    private void write(String folder, Feedback copy, List<Recipient> readers) {
        String names = readers.stream().map(reader -> reader.award().student()).collect(Collectors.joining(", "));
        List<Award> award = List.of(renamed(readers.get(0).award(), names));
        AtomicFile.write(
                root.resolve(folder).resolve(Letter.TEXT),
                explainer.render(copy, told -> TerminalReport.of(told, assignment, Reader.AT_HOME, award)));
        AtomicFile.write(
                root.resolve(folder).resolve(Letter.PAGE),
                explainer.render(copy, told -> ReportPage.of(told, assignment, names, award)));
        readers.forEach(reader -> letters.add(new Letter(reader, folder)));
    }

    private static Award renamed(Award award, String name) {
        return new Award(name, award.score(), award.max(), award.submission(), award.revision(), award.steps());
    }

    /**
     * Writes the files that carry the copies, and gives what staff should know of them.
     *
     * @param participants those whom Moodle's worksheet lists, or null if there is to be no zip. Only the worksheet
     *     tells a participant's id from a team's.
     */
    public Collection<String> finish(@Nullable Set<Student> participants) {
        List<Letter> all = letters.stream()
                .sorted(Comparator.comparing(Letter::folder)
                        .thenComparing(letter -> letter.recipient().student().toString()))
                .toList();
        AtomicFile.write(root.resolve(MailMerge.FILE_NAME), MailMerge.of(all));
        List<String> advice = new ArrayList<>();
        List<String> leftOut = participants == null ? List.of() : MoodleZip.write(root, all, participants);
        if (!leftOut.isEmpty()) {
            advice.add("Left out of " + MoodleZip.FILE_NAME + ", for want of a participant id of their own: "
                    + String.join(", ", leftOut));
        }
        return advice;
    }
}
