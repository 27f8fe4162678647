package playmark.grader.course.marks;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ManualItem;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.feedback.report.ResultJsonFile;

/** What a results folder has to be marked, as {@code grade-class} last left it. It spares the page the assignment. */
public record MarkingList(int format, String assignment, List<ManualItem> items, List<Entry> submissions) {
    private static final int FORMAT = 1;
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .build();

    /**
     * One submission.
     *
     * @param number from 1, in no order of names. It is kept when more come, so that markers' shares stay as they are.
     * @param sources their hash
     * @param typed its rows of marks.csv
     */
    public record Entry(int number, String id, String sources, List<StudentIdentity> students, List<ItemMark> typed) {}

    public static Path fileIn(Path results) {
        return results.resolve("marking.json");
    }

    public static MarkingList read(Path results) {
        Path file = fileIn(results);
        if (!Files.exists(file)) {
            throw new InputException(
                    results,
                    "has nothing to mark. List items under 'manual' in assignment.yaml, and run grade-class with this folder as --out");
        }
        ResultJsonFile.checkFormat(file);
        try {
            return JSON.readValue(TextFileReader.bytes(file, TextFileReader.LARGE_LIMIT), MarkingList.class);
        } catch (IOException damaged) {
            throw new InputException(file, "is damaged. Delete it, and run grade-class again");
        }
    }

    /** The numbers that an earlier run gave out, by the submissions' ids. */
    public static Map<String, Integer> numbersIn(Path results) {
        return Files.exists(fileIn(results))
                ? read(results).submissions().stream().collect(Collectors.toMap(Entry::id, Entry::number, Math::min))
                : Map.of();
    }

    /** Replaces a results folder's list. The entries' own numbers give way to the earlier ones, and then to new ones. */
    public static void write(Path results, Assignment assignment, List<Entry> entries, Map<String, Integer> earlier) {
        if (assignment.manual().isEmpty()) {
            AtomicFileWriter.delete(fileIn(results));
            return;
        }
        Map<String, Integer> numbers = new HashMap<>(earlier);
        var last = new AtomicInteger(earlier.values().stream().reduce(0, Math::max));
        Map<String, Entry> shuffled = new TreeMap<>();
        entries.forEach(entry -> shuffled.put(
                new ContentHash().add(assignment.title()).add(entry.id()).hex(), entry));
        List<Entry> numbered = shuffled.values().stream()
                .map(entry -> new Entry(
                        numbers.computeIfAbsent(entry.id(), id -> last.incrementAndGet()),
                        entry.id(),
                        entry.sources(),
                        entry.students(),
                        entry.typed()))
                .sorted(Comparator.comparingInt(Entry::number))
                .toList();
        AtomicFileWriter.stream(
                fileIn(results),
                out -> JSON.writeValue(
                        out, new MarkingList(FORMAT, assignment.heading(), assignment.manual(), numbered)));
    }
}
