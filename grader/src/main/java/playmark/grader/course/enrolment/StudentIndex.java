package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.course.export.StudentIdentity;

/** Recognises a student of one list in another, where the two may know different things of them. */
public final class StudentIndex<T> {
    private static final List<Function<StudentIdentity, String>> IDENTIFIERS = List.of(
            StudentIdentity::lmsId, StudentIdentity::studentNumber, StudentIdentity::email, StudentIdentity::account);

    private record Entry<T>(StudentIdentity student, T value) {}

    private final Map<String, List<Entry<T>>> byText = new HashMap<>();

    public void add(StudentIdentity student, T value) {
        var entry = new Entry<>(student, value);
        keys(student)
                .forEach(key ->
                        byText.computeIfAbsent(key, any -> new ArrayList<>()).add(entry));
    }

    /** The one entry that is this student: by an identifier, or else by a name that no identifier contradicts. */
    public Optional<T> find(StudentIdentity student) {
        List<Entry<T>> near = keys(student)
                .flatMap(key -> byText.getOrDefault(key, List.of()).stream())
                .toList();
        for (Function<StudentIdentity, String> identifier : IDENTIFIERS) {
            List<Entry<T>> same = near.stream()
                    .filter(entry -> same(identifier.apply(student), identifier.apply(entry.student())))
                    .toList();
            if (!same.isEmpty()) {
                return only(same.stream())
                        .or(() -> only(same.stream().filter(entry -> sameName(student, entry.student()))));
            }
        }
        return only(near.stream()
                .filter(entry -> !contradict(student, entry.student()))
                .filter(entry -> sameName(student, entry.student())
                        || isIdentifier(student.name(), entry.student())
                        || isIdentifier(student.account(), entry.student())
                        || isIdentifier(entry.student().name(), student)));
    }

    /** Everybody of whom a text is the name or an identifier. */
    List<T> called(String text) {
        return byText.getOrDefault(CsvTable.key(text), List.of()).stream()
                .filter(entry -> isIdentifier(text, entry.student())
                        || CsvTable.key(text)
                                .equals(CsvTable.key(entry.student().name())))
                .map(Entry::value)
                .distinct()
                .toList();
    }

    private Optional<T> only(Stream<Entry<T>> entries) {
        List<T> values = entries.map(Entry::value).distinct().toList();
        return values.size() == 1 ? Optional.of(values.get(0)) : Optional.empty();
    }

    private static Stream<String> keys(StudentIdentity student) {
        return Stream.of(student.name(), student.lmsId(), student.studentNumber(), student.email(), student.account())
                .map(CsvTable::key)
                .filter(key -> !key.isEmpty())
                .distinct();
    }

    private static boolean sameName(StudentIdentity one, StudentIdentity other) {
        return same(CsvTable.key(one.name()), CsvTable.key(other.name()));
    }

    /** A plain folder is often named after a student number or an address. */
    private static boolean isIdentifier(String text, StudentIdentity student) {
        return IDENTIFIERS.stream().anyMatch(identifier -> same(text, identifier.apply(student)));
    }

    private static boolean contradict(StudentIdentity one, StudentIdentity other) {
        return IDENTIFIERS.stream()
                .anyMatch(identifier -> !identifier.apply(one).isEmpty()
                        && !identifier.apply(other).isEmpty());
    }

    private static boolean same(String one, String other) {
        return !one.isEmpty() && one.toLowerCase(Locale.ROOT).equals(other.toLowerCase(Locale.ROOT));
    }
}
