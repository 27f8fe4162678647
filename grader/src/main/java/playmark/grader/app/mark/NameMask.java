package playmark.grader.app.mark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.marks.MarkingList;

/** Hides who wrote a submission in the texts that a marker sees. Every line stays where it is. */
final class NameMask {
    private static final String HIDDEN = "(hidden)";

    /** A shorter name or id may as well be a word or a number of the code. */
    private static final int SHORTEST = 5;

    private static final Pattern AUTHOR = Pattern.compile("(?i)(?<=@author|\\bauthor:)[^\\r\\n*]*+");

    private NameMask() {}

    static UnaryOperator<String> of(MarkingList.Entry entry) {
        List<String> known = Stream.concat(
                        Stream.of(entry.id()), entry.students().stream().flatMap(NameMask::spellings))
                .filter(text -> text.length() >= SHORTEST)
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(text ->
                        Stream.of(text.split("[ ,]+")).map(Pattern::quote).collect(Collectors.joining("[ ,._-]{0,2}")))
                .toList();
        Pattern names = Pattern.compile(
                known.isEmpty()
                        ? "(?!)"
                        : "(?iu)(?<![\\p{L}\\p{N}])(?:" + String.join("|", known) + ")(?![\\p{L}\\p{N}])");
        return text -> names.matcher(AUTHOR.matcher(text).replaceAll(" " + HIDDEN + " "))
                .replaceAll(HIDDEN);
    }

    private static Stream<String> spellings(StudentIdentity student) {
        List<String> words = new ArrayList<>(List.of(student.name().split("[ ,]+")));
        Stream.Builder<String> all =
                Stream.<String>builder().add(student.email().replaceFirst("@.*", ""));
        student.identifiers().forEach(all);
        for (int turn = 0; turn < words.size(); turn++) {
            all.add(String.join(" ", words));
            Collections.rotate(words, 1);
        }
        return all.build();
    }
}
