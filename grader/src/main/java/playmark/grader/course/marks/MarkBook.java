package playmark.grader.course.marks;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;

/** All markers' entries together, with the assignment's deductions and the rows of marks.csv. */
public final class MarkBook {
    private final List<ManualItem> items;
    private final Map<List<String>, List<SignedEntry<ItemMark>>> marksByItem = new HashMap<>();
    private final Map<String, Map<String, List<SignedEntry<DeductionValue>>>> deductionsByItem = new HashMap<>();

    public MarkBook(List<ManualItem> items, Stream<ItemMark> typed, Collection<MarkerFile> files) {
        this.items = items;
        List<SignedEntry<MarkEntry>> all = new ArrayList<>();
        items.forEach(item -> item.deductions()
                .forEach(given -> all.add(SignedEntry.of(
                        Assignment.FILE_NAME,
                        new DeductionValue(item.id(), given.id(), given.title(), given.points(), List.of())))));
        typed.forEach(mark -> all.add(SignedEntry.of("marks.csv", mark)));
        files.forEach(file -> all.addAll(file.entries()));
        Set<String> replaced =
                all.stream().flatMap(each -> each.entry().replaces().stream()).collect(Collectors.toSet());
        for (SignedEntry<MarkEntry> each : all) {
            // A replaced deduction still holds its place in the list, and so its key on the page.
            if (each.entry() instanceof DeductionValue value) {
                List<SignedEntry<DeductionValue>> values = deductionsByItem
                        .computeIfAbsent(value.item(), any -> new LinkedHashMap<>())
                        .computeIfAbsent(value.deduction(), any -> new ArrayList<>());
                if (!replaced.contains(each.id())) {
                    values.add(new SignedEntry<>(each.marker(), value, each.id()));
                }
            } else if (each.entry() instanceof ItemMark mark && !replaced.contains(each.id())) {
                marksByItem
                        .computeIfAbsent(List.of(mark.submission(), mark.item()), any -> new ArrayList<>())
                        .add(new SignedEntry<>(each.marker(), mark, each.id()));
            }
        }
    }

    public List<ManualItem> items() {
        return items;
    }

    /** Each deduction's values that nothing replaces, by its id. Several that differ are a conflict. */
    public Map<String, List<SignedEntry<DeductionValue>>> deductionsOf(ManualItem item) {
        return deductionsByItem.getOrDefault(item.id(), Map.of());
    }

    /** Whether all these give a deduction the same words and points. */
    public static boolean agree(List<SignedEntry<DeductionValue>> values) {
        return values.stream().map(value -> value.entry().words()).distinct().count() == 1;
    }

    public ItemVerdict verdict(String submission, String sources, ManualItem item) {
        List<SignedEntry<ItemMark>> all = marksByItem.getOrDefault(List.of(submission, item.id()), List.of());
        List<SignedEntry<ItemMark>> marks = all.stream()
                .filter(mark -> mark.entry().sources().equals(sources))
                .toList();
        if (marks.isEmpty()) {
            return all.isEmpty()
                    ? new ItemVerdict(ItemVerdict.State.UNMARKED, all, null, "not marked")
                    : new ItemVerdict(ItemVerdict.State.OUTDATED, all, null, markers(all) + " marked earlier sources");
        }
        Optional<String> conflict = conflictAmong(marks, item);
        if (conflict.isPresent()) {
            return new ItemVerdict(ItemVerdict.State.CONFLICT, marks, null, conflict.get());
        }
        boolean done = marks.get(0).entry().done();
        return new ItemVerdict(
                done ? ItemVerdict.State.MARKED : ItemVerdict.State.STARTED,
                marks,
                count(marks.stream().map(SignedEntry::entry).toList(), item),
                done ? "" : markers(marks) + " has not finished");
    }

    private Optional<String> conflictAmong(List<SignedEntry<ItemMark>> marks, ManualItem item) {
        if (marks.stream()
                        .map(SignedEntry::entry)
                        .map(mark -> List.of(mark.done(), start(mark, item), mark.deductions()))
                        .distinct()
                        .count()
                > 1) {
            return Optional.of(Phrases.list(marks.stream()
                    .map(mark -> mark.marker() + " gives "
                            + PointsMath.text(count(List.of(mark.entry()), item).points()))
                    .toList()));
        }
        ItemMark mark = marks.get(0).entry();
        if (start(mark, item) > item.points()) {
            return Optional.of(markers(marks) + " gives more than its " + PointsMath.counted(item.points()));
        }
        for (String id : mark.deductions()) {
            List<SignedEntry<DeductionValue>> values = deductionsOf(item).getOrDefault(id, List.of());
            if (!agree(values)) {
                return Optional.of(
                        values.isEmpty()
                                ? "no file here defines its deduction '" + id + "'"
                                : Phrases.list(values.stream()
                                        .map(value -> value.marker() + " has "
                                                + value.entry().words())
                                        .toList()));
            }
        }
        return Optional.empty();
    }

    /** What marks that agree come to, with all their notes. A deduction in dispute takes its first value. */
    public HandMark count(List<ItemMark> marks, ManualItem item) {
        Set<String> counted = new HashSet<>();
        double points = start(marks.get(0), item);
        List<HandMark.Remark> remarks = new ArrayList<>();
        for (MarkerNote note : notesOf(marks)) {
            Optional<DeductionValue> value = deductionsOf(item).getOrDefault(note.deduction(), List.of()).stream()
                    .findFirst()
                    .map(SignedEntry::entry);
            String reason = "";
            if (value.isPresent() && counted.add(note.deduction())) {
                points -= value.get().points();
                reason = value.get().words();
            } else if (value.isPresent()) {
                reason = value.get().title() + " (counted once)";
            }
            remarks.add(new HandMark.Remark(
                    note.file(),
                    note.line(),
                    note.code(),
                    reason + (reason.isEmpty() || note.comment().isEmpty() ? "" : ": ") + note.comment()));
        }
        return new HandMark(item.id(), item.title(), PointsMath.round(Math.max(0, points)), item.points(), remarks);
    }

    /** The notes of some marks, each once, in the order of the remarks that {@link #count} makes of them. */
    public static List<MarkerNote> notesOf(List<ItemMark> marks) {
        return marks.stream().flatMap(mark -> mark.notes().stream()).distinct().toList();
    }

    private static double start(ItemMark mark, ManualItem item) {
        return Objects.requireNonNullElse(mark.points(), item.points());
    }

    private static String markers(List<SignedEntry<ItemMark>> marks) {
        return Phrases.list(marks.stream().map(SignedEntry::marker).distinct().toList());
    }
}
