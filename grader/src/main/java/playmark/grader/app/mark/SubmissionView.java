package playmark.grader.app.mark;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.trace.SourceQuote;
import playmark.grader.course.MarkingEvidence;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.marks.DeductionValue;
import playmark.grader.course.marks.ItemMark;
import playmark.grader.course.marks.ItemVerdict;
import playmark.grader.course.marks.MarkBook;
import playmark.grader.course.marks.MarkerNote;
import playmark.grader.course.marks.MarkingList;
import playmark.grader.course.marks.SignedEntry;
import playmark.grader.feedback.StudentClassNode;
import playmark.grader.feedback.html.ClassTreeModel;
import playmark.stage.Ids;

/** One submission as the page shows it. Files go by their place in a list, since a path may give away a name. */
final class SubmissionView {
    private final MarkingList.Entry entry;
    private final MarkingEvidence evidence;
    private final List<String> paths;
    private final boolean anonymous;
    private final UnaryOperator<String> mask;

    record Source(String path, String text) {}

    /** A design finding or a cause. The page links each {@code File.java:31} in its text. */
    record Finding(String title, String points, String text) {}

    record Evidence(
            String name,
            String score,
            List<Source> files,
            List<ClassTreeModel.Node> classes,
            List<Finding> design,
            List<Finding> causes) {}

    record Note(int file, int line, String deduction, String text) {}

    /** One marker's mark, where there is a choice or it is of earlier sources. */
    record Offer(String marker, double points, List<String> notes) {}

    /** {@code seen} must come back with a change, to show that nobody changed the item meanwhile. */
    record Item(
            String id,
            String title,
            double max,
            @Nullable Double points,
            String state,
            String problem,
            String markers,
            List<Note> notes,
            List<Offer> offers,
            List<Deduction> deductions,
            String seen) {}

    /** {@code rivals} has each marker's value, if they disagree. */
    record Deduction(String id, String title, double points, List<String> rivals, String seen) {}

    SubmissionView(MarkingList.Entry entry, Path results, boolean anonymous) {
        this.entry = entry;
        this.anonymous = anonymous;
        evidence = MarkingEvidence.read(results, entry.id());
        if (!evidence.hash().equals(entry.sources())) {
            throw new InputException("grade-class is replacing this submission. Try again when it has finished.");
        }
        paths = List.copyOf(evidence.sources().keySet());
        mask = anonymous ? NameMask.of(entry) : UnaryOperator.identity();
    }

    static String nameOf(MarkingList.Entry entry, boolean anonymous) {
        String names = entry.students().stream().map(StudentIdentity::name).collect(Collectors.joining("; "));
        return "No. " + entry.number()
                + (anonymous ? "" : ": " + names + (names.equals(entry.id()) ? "" : " (" + entry.id() + ")"));
    }

    Evidence evidence() {
        StoredResult stored = evidence.result();
        List<Source> files = evidence.sources().entrySet().stream()
                .map(file -> new Source(mask.apply(file.getKey()), mask.apply(file.getValue())))
                .toList();
        List<ClassTreeModel.Node> classes = ClassTreeModel.of(
                evidence.classes().stream()
                        .map(type -> new StudentClassNode(
                                mask.apply(type.name()), mask.apply(type.parent()), type.isAbstract(), type.sprites()))
                        .toList(),
                Map.of());
        if (stored == null) {
            return new Evidence(nameOf(entry, anonymous), "not yet graded", files, classes, List.of(), List.of());
        }
        RawResult result = stored.result();
        boolean graded = result.status() == RawResult.Status.GRADED;
        List<Finding> design = result.checksOf(RubricPart.DESIGN).stream()
                .filter(check -> check.status() == ScoredCheck.Status.FAILED)
                .map(check -> new Finding(
                        check.title(), PointsMath.outOf(check.score(), check.maxScore()), mask.apply(check.message())))
                .toList();
        return new Evidence(
                nameOf(entry, anonymous),
                graded ? PointsMath.outOf(result.score(), result.maxScore()) : "none",
                files,
                classes,
                design,
                graded
                        ? stored.causes().stream()
                                .map(cause -> finding(cause, result))
                                .toList()
                        : List.of(new Finding("It could not be graded", "", mask.apply(result.message()))));
    }

    private Finding finding(FailureCause cause, RawResult result) {
        String title = result.checks().stream()
                .filter(check -> check.id().equals(cause.checks().get(0)))
                .map(ScoredCheck::title)
                .findFirst()
                .orElse(cause.rule());
        String place = cause.file() == null
                ? ""
                : (cause.proved() ? ", at " : ", perhaps at ") + cause.file() + ":" + cause.line();
        return new Finding(title, PointsMath.text(-cause.points()), cause.rule() + mask.apply(place));
    }

    Item item(ManualItem item, MarkBook book) {
        ItemVerdict verdict = book.verdict(entry.id(), entry.sources(), item);
        HandMark counted = verdict.counted();
        List<Note> notes = new ArrayList<>();
        List<Offer> offers = new ArrayList<>();
        if (counted == null) {
            for (SignedEntry<ItemMark> mark : verdict.marks()) {
                HandMark alone = book.count(List.of(mark.entry()), item);
                offers.add(new Offer(
                        mark.marker(),
                        alone.points(),
                        alone.remarks().stream()
                                .map(remark -> mask.apply((remark.place() + " " + remark.text()).strip()))
                                .toList()));
            }
        } else {
            for (MarkerNote note : MarkBook.notesOf(
                    verdict.marks().stream().map(SignedEntry::entry).toList())) {
                notes.add(new Note(
                        paths.indexOf(note.file()),
                        note.line(),
                        note.deduction(),
                        mask.apply(counted.remarks().get(notes.size()).text())));
            }
        }
        List<Deduction> deductions = book.deductionsOf(item).values().stream()
                .filter(values -> !values.isEmpty())
                .map(SubmissionView::deduction)
                .toList();
        return new Item(
                item.id(),
                item.title(),
                item.points(),
                counted == null ? null : counted.points(),
                Ids.of(verdict.state().name()),
                verdict.problem(),
                Phrases.list(verdict.marks().stream()
                        .map(SignedEntry::marker)
                        .distinct()
                        .toList()),
                notes,
                offers,
                deductions,
                seen(entry, verdict));
    }

    private static Deduction deduction(List<SignedEntry<DeductionValue>> values) {
        DeductionValue first = values.get(0).entry();
        return new Deduction(
                first.deduction(),
                first.title(),
                first.points(),
                MarkBook.agree(values)
                        ? List.of()
                        : values.stream()
                                .map(value ->
                                        value.marker() + ": " + value.entry().words())
                                .toList(),
                idsOf(values));
    }

    static String seen(MarkingList.Entry entry, ItemVerdict verdict) {
        return entry.sources() + " " + idsOf(verdict.marks());
    }

    static String idsOf(List<? extends SignedEntry<?>> entries) {
        return entries.stream().map(SignedEntry::id).collect(Collectors.joining(" "));
    }

    /** A note at a line of the {@code file}th source, or on the whole work if the line is 0. */
    MarkerNote noteAt(int file, int line, String deduction, String comment) {
        if (line == 0) {
            return new MarkerNote(deduction, "", 0, "", comment);
        }
        List<String> lines = file >= 0 && file < paths.size() ? linesOf(paths.get(file)) : List.of();
        if (line < 0 || line > lines.size()) {
            throw new InputException("There is no such line.");
        }
        return new MarkerNote(deduction, paths.get(file), line, lines.get(line - 1), comment);
    }

    /** A note of earlier sources, at the nearest line that still reads the same, or else on the whole work. */
    MarkerNote carriedOver(MarkerNote note) {
        List<String> lines = linesOf(note.file());
        return IntStream.rangeClosed(1, lines.size())
                .filter(line -> lines.get(line - 1).equals(note.code()))
                .boxed()
                .min(Comparator.comparingInt(line -> Math.abs(line - note.line())))
                .map(line -> new MarkerNote(note.deduction(), note.file(), line, note.code(), note.comment()))
                .orElseGet(() -> new MarkerNote(note.deduction(), "", 0, "", note.comment()));
    }

    private List<String> linesOf(String path) {
        return evidence.sources()
                .getOrDefault(path, "")
                .lines()
                .map(SourceQuote::of)
                .toList();
    }
}
