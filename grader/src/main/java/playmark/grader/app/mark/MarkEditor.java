package playmark.grader.app.mark;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.InputException;
import playmark.grader.base.result.PointsMath;
import playmark.grader.course.marks.DeductionValue;
import playmark.grader.course.marks.ItemMark;
import playmark.grader.course.marks.ItemVerdict;
import playmark.grader.course.marks.MarkBook;
import playmark.grader.course.marks.MarkerNote;
import playmark.grader.course.marks.MarkingList;
import playmark.grader.course.marks.SignedEntry;

/** Makes one change to one submission's marks, and saves it. A change that cannot be made throws its reason. */
record MarkEditor(MarkStore store, MarkingList.Entry entry, SubmissionView view, MarkChange change) {
    private static final int LONGEST_COMMENT = 4000;
    private static final int LONGEST_TITLE = 200;

    /** Applies a deduction at a line, or takes it off again. */
    void toggleDeduction() {
        if (!store.book().deductionsOf(item()).containsKey(change.deduction())) {
            throw new InputException("There is no such deduction.");
        }
        MarkerNote note = view.noteAt(change.file(), change.line(), change.deduction(), "");
        changeNotes(notes -> {
            if (!notes.remove(note)) {
                notes.add(note);
            }
        });
    }

    void addComment() {
        changeNotes(
                notes -> notes.add(view.noteAt(change.file(), change.line(), "", text("A comment", LONGEST_COMMENT))));
    }

    void removeNote() {
        changeNotes(notes -> notes.remove(indexAmong(notes)));
    }

    void setPoints() {
        ItemMark mark = current(item());
        save(item(), mark.done(), points(), mark.notes());
    }

    /** Settles a conflict for one marker, or starts from a mark of earlier sources. */
    void keepOffer() {
        ItemVerdict verdict = verdictAsSeen(item());
        ItemMark kept = verdict.marks().get(indexAmong(verdict.marks())).entry();
        Double points = kept.points();
        List<MarkerNote> notes = kept.notes().stream()
                .filter(note -> note.deduction().isEmpty()
                        || store.book().deductionsOf(item()).containsKey(note.deduction()))
                .map(view::carriedOver)
                .toList();
        save(
                item(),
                kept.done() && verdict.state() != ItemVerdict.State.OUTDATED,
                points == null || points > item().points() ? null : points,
                notes);
    }

    /** Finishes every item that is not yet finished. One that is untouched gets all its points. */
    void finish() {
        List<ItemMark> finished = new ArrayList<>();
        for (ManualItem item : store.book().items()) {
            if (verdictAsSeen(item).state() == ItemVerdict.State.OUTDATED) {
                throw new InputException(
                        item.title() + " has a mark of earlier sources. Start from it, or set its points, first.");
            }
            ItemMark mark = current(item);
            if (!mark.done()) {
                finished.add(replacement(item, true, mark.points(), mark.notes()));
            }
        }
        store.save(finished);
    }

    /** Changes a deduction for everybody, or makes a new one. */
    void defineDeduction() {
        String title = text("A deduction's wording", LONGEST_TITLE);
        // Two markers who each make one with the same words have made the same one.
        String id = change.deduction().isEmpty()
                ? new ContentHash().add(title.toLowerCase(Locale.ROOT)).hex().substring(0, 8)
                : change.deduction();
        List<SignedEntry<DeductionValue>> values =
                store.book().deductionsOf(item()).getOrDefault(id, List.of());
        if (!SubmissionView.idsOf(values).equals(change.seen().getOrDefault("", ""))) {
            throw new InputException(
                    "That deduction is already there, or was changed elsewhere meanwhile. Look at it, and try again.");
        }
        store.save(List.of(new DeductionValue(
                item().id(), id, title, points(), store.replacing(values, List.of(item().id(), id)))));
    }

    private void changeNotes(Consumer<List<MarkerNote>> edit) {
        ItemMark mark = current(item());
        List<MarkerNote> notes = new ArrayList<>(mark.notes());
        edit.accept(notes);
        save(item(), mark.done(), mark.points(), notes);
    }

    /** The mark to go on from. */
    private ItemMark current(ManualItem item) {
        ItemVerdict verdict = verdictAsSeen(item);
        if (verdict.state() == ItemVerdict.State.CONFLICT) {
            throw new InputException("Settle the conflict in " + item.title() + " first.");
        }
        if (verdict.counted() == null) {
            return new ItemMark(entry.id(), entry.sources(), item.id(), false, null, List.of(), List.of());
        }
        List<ItemMark> marks = verdict.marks().stream().map(SignedEntry::entry).toList();
        return new ItemMark(
                entry.id(),
                entry.sources(),
                item.id(),
                marks.get(0).done(),
                marks.get(0).points(),
                MarkBook.notesOf(marks),
                List.of());
    }

    private ItemVerdict verdictAsSeen(ManualItem item) {
        ItemVerdict verdict = store.book().verdict(entry.id(), entry.sources(), item);
        if (!SubmissionView.seen(entry, verdict).equals(change.seen().get(item.id()))) {
            throw new InputException(item.title()
                    + " was changed elsewhere meanwhile, perhaps in another tab. Look at it, and try again.");
        }
        return verdict;
    }

    private void save(ManualItem item, boolean done, @Nullable Double points, List<MarkerNote> notes) {
        store.save(List.of(replacement(item, done, points, notes)));
    }

    /** Marks of earlier sources are left as they are, in case the student goes back to those. */
    private ItemMark replacement(ManualItem item, boolean done, @Nullable Double points, List<MarkerNote> notes) {
        List<SignedEntry<ItemMark>> seen = verdictAsSeen(item).marks().stream()
                .filter(mark -> mark.entry().sources().equals(entry.sources()))
                .toList();
        return new ItemMark(
                entry.id(),
                entry.sources(),
                item.id(),
                done,
                points,
                notes,
                store.replacing(seen, List.of(entry.id(), entry.sources(), item.id())));
    }

    private ManualItem item() {
        return store.book().items().stream()
                .filter(item -> item.id().equals(change.item()))
                .findFirst()
                .orElseThrow(() -> new InputException("There is no such item."));
    }

    private double points() {
        Double points = change.points();
        if (points == null || points < 0 || points > item().points()) {
            throw new InputException("The points must be a number from 0 to " + PointsMath.text(item().points()) + ".");
        }
        return PointsMath.round(points);
    }

    private String text(String what, int longest) {
        if (change.text().isEmpty() || change.text().length() > longest) {
            throw new InputException(what + " must have from 1 to " + longest + " characters.");
        }
        return change.text();
    }

    private int indexAmong(List<?> choices) {
        if (change.index() < 0 || change.index() >= choices.size()) {
            throw new InputException("That is no longer there.");
        }
        return change.index();
    }
}
