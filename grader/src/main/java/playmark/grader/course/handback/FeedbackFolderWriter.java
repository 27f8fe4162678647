package playmark.grader.course.handback;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.FinalGradeNotice;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.policy.HiddenFeedbackLevel;
import playmark.grader.feedback.ExplainedResult;
import playmark.grader.feedback.ExplainedResultViews;
import playmark.grader.feedback.explain.ResultExplainer;
import playmark.grader.feedback.html.ReportPage;
import playmark.grader.feedback.report.ReportAudience;
import playmark.grader.feedback.report.TerminalReport;

/** One run's feedback folder. Any number of threads may add to it, and it keeps no report in memory. */
public final class FeedbackFolderWriter {
    private final Path root;
    private final Assignment assignment;
    private final ResultExplainer explainer;
    private final HiddenFeedbackLevel shown;
    private final Queue<FeedbackDelivery> deliveries = new ConcurrentLinkedQueue<>();

    private FeedbackFolderWriter(
            Path root, Assignment assignment, ResultExplainer explainer, HiddenFeedbackLevel shown) {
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
    public static FeedbackFolderWriter begin(
            Path results,
            Assignment assignment,
            ResultExplainer explainer,
            HiddenFeedbackLevel shown,
            Set<String> kept) {
        Path root = results.resolve("feedback");
        StaleFeedbackCleaner.remove(root, kept);
        return new FeedbackFolderWriter(root, assignment, explainer, shown);
    }

    /** Writes a submission's copy: one for all its members, or one each if their grades came about differently. */
    public void add(String id, ExplainedResultViews explained, List<FeedbackRecipient> members) {
        writeAll(id, explained, members, deliveries::add);
    }

    /** Writes again, with better explanations, the copies that {@link #add} wrote for the same members. */
    public void rewrite(String id, ExplainedResultViews explained, List<FeedbackRecipient> members) {
        writeAll(id, explained, members, alreadyListed -> {});
    }

    private void writeAll(
            String id,
            ExplainedResultViews explained,
            List<FeedbackRecipient> members,
            Consumer<FeedbackDelivery> written) {
        if (members.isEmpty()) {
            return;
        }
        ExplainedResult redacted = HiddenScenarioRedactor.of(explained, shown);
        ExplainedResult copy = assignment.causes().showEdits() ? redacted : redacted.withoutEdits();
        long different = members.stream()
                .map(member -> member.award().withStudent(""))
                .distinct()
                .count();
        if (different == 1) {
            write(id, copy, members, written);
            return;
        }
        for (int i = 0; i < members.size(); i++) {
            write(memberFolder(id, i), copy, List.of(members.get(i)), written);
        }
    }

    /** Removes a submission's copies that were kept at the start, but no longer tell the grade. */
    public void discard(String id) {
        StaleFeedbackCleaner.remove(root.resolve(id), Set.of());
    }

    /** Adds the members of a submission whose copies an earlier run wrote, in that run's order. */
    public void addKept(String id, List<FeedbackRecipient> members) {
        // If a member has gone to another submission, the numbers no longer say whose copy is whose.
        boolean sameMembers = !hasCopy(memberFolder(id, members.size()));
        for (int i = 0; i < members.size(); i++) {
            String own = sameMembers && hasCopy(memberFolder(id, i)) ? memberFolder(id, i) : "";
            deliveries.add(new FeedbackDelivery(members.get(i), hasCopy(id) ? id : own));
        }
    }

    private static String memberFolder(String id, int index) {
        return id + "/member-" + (index + 1);
    }

    private boolean hasCopy(String folder) {
        return Files.exists(root.resolve(folder).resolve(FeedbackDelivery.TEXT))
                && Files.exists(root.resolve(folder).resolve(FeedbackDelivery.PAGE));
    }

    /** Adds somebody who has a grade but no report. */
    public void addMissing(FeedbackRecipient recipient) {
        deliveries.add(new FeedbackDelivery(recipient, ""));
    }

    private void write(
            String folder, ExplainedResult copy, List<FeedbackRecipient> readers, Consumer<FeedbackDelivery> written) {
        String names = readers.stream().map(reader -> reader.award().student()).collect(Collectors.joining(", "));
        List<FinalGradeNotice> award = List.of(readers.get(0).award().withStudent(names));
        AtomicFileWriter.write(
                root.resolve(folder).resolve(FeedbackDelivery.TEXT),
                explainer.render(copy, told -> TerminalReport.of(told, assignment, ReportAudience.AT_HOME, award)));
        AtomicFileWriter.write(
                root.resolve(folder).resolve(FeedbackDelivery.PAGE),
                explainer.render(copy, told -> ReportPage.of(told, assignment, names, award)));
        readers.forEach(reader -> written.accept(new FeedbackDelivery(reader, folder)));
    }

    /**
     * Writes the files that carry the copies, and gives what staff should know of them.
     *
     * @param participants those whom Moodle's worksheet lists, or null if there is to be no zip. Only the worksheet
     *     tells a participant's id from a team's.
     * @param canvasUploads those of which no owner is held, or null if the class is not Canvas's
     */
    public Collection<String> finish(
            @Nullable Set<StudentIdentity> participants, @Nullable List<SubmissionRef> canvasUploads) {
        List<FeedbackDelivery> all = deliveries.stream()
                .sorted(Comparator.comparing(FeedbackDelivery::folder)
                        .thenComparing(delivery -> delivery.student().toString()))
                .toList();
        AtomicFileWriter.write(root.resolve(MailMergeTable.FILE_NAME), MailMergeTable.of(all));
        List<String> advice = new ArrayList<>();
        List<String> leftOut = participants == null ? List.of() : MoodleFeedbackZip.write(root, all, participants);
        if (!leftOut.isEmpty()) {
            advice.add("Left out of " + MoodleFeedbackZip.FILE_NAME + ", for want of a participant id of their own: "
                    + String.join(", ", leftOut));
        }
        List<String> unsent = canvasUploads == null ? List.of() : CanvasFeedbackZip.write(root, all, canvasUploads);
        if (!unsent.isEmpty()) {
            advice.add("Left out of " + CanvasFeedbackZip.FILE_NAME
                    + ", since they uploaded no file, or their partners would read their copy: "
                    + Phrases.list(unsent, 10));
        }
        return advice;
    }
}
