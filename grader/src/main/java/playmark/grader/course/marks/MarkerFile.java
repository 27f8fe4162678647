package playmark.grader.course.marks;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.text.Decoding;

/** One marker's entries, as a file of JSON Lines in the results' {@value #FOLDER} folder. */
public record MarkerFile(Path file, List<SignedEntry<MarkEntry>> entries) {
    public static final String FOLDER = "marks";
    public static final String ENDING = ".jsonl";

    private static final int FORMAT = 1;
    private static final JsonMapper JSON = JsonMapper.builder()
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** The markers' files of a results folder. One under a near name is refused, since its marks would be lost. */
    public static List<Path> allIn(Path results) {
        List<Path> files = FileTreeReader.list(results.resolve(FOLDER)).stream()
                .filter(file -> nameOf(file).matches("(?is)[^.].*\\.jsonl?(\\.txt)?"))
                .toList();
        for (Path file : files) {
            if (!nameOf(file).toLowerCase(Locale.ROOT).endsWith(ENDING)) {
                throw new InputException(file, "this would not be read; a marker's file must end in " + ENDING);
            }
        }
        return files;
    }

    /** Throws {@code file:line: cause} at a line that is no entry. */
    public static MarkerFile read(Path file) {
        List<SignedEntry<MarkEntry>> entries = new ArrayList<>();
        String name = TextFileReader.name(file);
        Iterator<String> lines = Decoding.text(TextFileReader.bytes(file, TextFileReader.LARGE_LIMIT))
                .lines()
                .iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next();
            if (!line.isBlank()) {
                entries.add(SignedEntry.of(markerOf(file), entry(line, new FileLine(name, number))));
            }
        }
        return new MarkerFile(file, entries);
    }

    private static MarkEntry entry(String line, FileLine place) {
        if (line.length() > TextFileReader.LIMIT) {
            throw place.problem("this line is longer than the limit of 1 MB");
        }
        if (line.matches("(<{7}|={7}|>{7}).*")) {
            throw place.problem(
                    "git left a conflict here. Delete its three marking lines, keep both sides, and choose between them with 'playmark mark'");
        }
        try {
            if (JSON.readTree(line) instanceof ObjectNode keys) {
                FormatVersion.upTo(FORMAT, keys.path(FormatVersion.KEY).asText("1"), place.file(), place.line());
                MarkEntry entry = JSON.treeToValue(keys.without(FormatVersion.KEY), MarkEntry.class);
                double points = entry instanceof DeductionValue value
                        ? value.points()
                        : Objects.requireNonNullElse(((ItemMark) entry).points(), 0.0);
                if (points < 0 || Double.isInfinite(points)) {
                    throw place.problem("'points' must be a number from 0");
                }
                return entry;
            }
        } catch (JsonProcessingException damaged) {
            // The same is said of all that is no entry.
        }
        throw place.problem(
                "this line is not a mark or a deduction of Playmark's; restore the file, or delete the line");
    }

    /** Saves more entries, in place of any on their subjects. If that fails, the file is as it was. */
    public MarkerFile saving(List<? extends MarkEntry> added) {
        Set<List<String>> subjects = added.stream().map(MarkEntry::subject).collect(Collectors.toSet());
        List<SignedEntry<MarkEntry>> all = Stream.concat(
                        entries.stream()
                                .filter(old -> !subjects.contains(old.entry().subject())),
                        added.stream().map(entry -> SignedEntry.<MarkEntry>of(markerOf(file), entry)))
                .toList();
        var text = new StringBuilder();
        // Each is an object, whose first key is to be the format.
        all.forEach(each -> text.append("{\"format\":" + FORMAT + ",")
                .append(Uncheck.get(() -> JSON.writeValueAsString(each.entry())).substring(1))
                .append('\n'));
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        if (bytes.length > TextFileReader.LARGE_LIMIT) {
            throw new InputException(file, "is full, so carry on under another --marker");
        }
        AtomicFileWriter.write(file, bytes);
        return new MarkerFile(file, all);
    }

    private static String markerOf(Path file) {
        return nameOf(file).substring(0, nameOf(file).length() - ENDING.length());
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
