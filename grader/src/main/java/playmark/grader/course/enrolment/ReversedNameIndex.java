package playmark.grader.course.enrolment;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import playmark.grader.base.csv.CsvTable;
import playmark.text.Spelling;

/** Finds people whose name is written in the other order: "First Last" for "Last, First", and the reverse. */
final class ReversedNameIndex {
    private final Map<String, List<ClassMember>> lastFirst = new HashMap<>();
    private final Map<String, List<ClassMember>> firstLast = new HashMap<>();
    private final Map<String, List<ClassMember>> squeezed = new HashMap<>();

    void add(String name, ClassMember person) {
        put(name.contains(",") ? lastFirst : firstLast, turned(name), person);
    }

    /** Canvas's file names have "lastfirst", with nothing to show where the first name starts. */
    void addSqueezed(String name, ClassMember person) {
        put(squeezed, name, person);
    }

    List<ClassMember> inOtherOrder(String name) {
        if (name.contains(",")) {
            return get(firstLast, turned(name)).distinct().toList();
        }
        Stream<ClassMember> bySplit = IntStream.range(0, name.length())
                .filter(at -> name.charAt(at) == ' ')
                .boxed()
                .flatMap(at -> get(squeezed, name.substring(at) + name.substring(0, at)));
        return Stream.concat(get(lastFirst, name), bySplit).distinct().toList();
    }

    /** The nearest name or address, unless another person's is as near: a wrong guess would be copied into the file. */
    static Optional<String> suggestion(String cell, Collection<ClassMember> people) {
        record Meant(ClassMember person, String shown) {}
        Map<String, List<Meant>> spellings = new HashMap<>();
        for (ClassMember person : people) {
            for (String shown :
                    List.of(person.student().name(), person.student().email())) {
                Stream.of(shown, turned(shown))
                        .filter(spelling -> !spelling.isBlank())
                        .forEach(spelling -> spellings
                                .computeIfAbsent(spelling, any -> new ArrayList<>())
                                .add(new Meant(person, shown)));
            }
        }
        List<Meant> nearest = Spelling.allNearest(turned(cell), spellings.keySet()).stream()
                .flatMap(spelling -> spellings.getOrDefault(spelling, List.of()).stream())
                .toList();
        return nearest.stream().map(Meant::person).distinct().count() == 1
                ? Optional.of(nearest.get(0).shown())
                : Optional.empty();
    }

    /** The name with the given name first. */
    private static String turned(String name) {
        int comma = name.lastIndexOf(',');
        return comma < 0 ? name : name.substring(comma + 1).strip() + " " + name.substring(0, comma);
    }

    private static void put(Map<String, List<ClassMember>> index, String name, ClassMember person) {
        if (!CsvTable.key(name).isEmpty()) {
            index.computeIfAbsent(CsvTable.key(name), any -> new ArrayList<>()).add(person);
        }
    }

    private static Stream<ClassMember> get(Map<String, List<ClassMember>> index, String name) {
        return index.getOrDefault(CsvTable.key(name), List.of()).stream();
    }
}
