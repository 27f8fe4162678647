package playmark.grader.feedback.html;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.trace.SourceQuote;
import playmark.grader.sandbox.studenttests.StudentTestResults;

/** The student's source as the page lists it, and the links into that listing. */
final class SourceListingModel {
    /** Far more than a solution has, and few enough for a browser. */
    static final int MOST_LINES = 20_000;

    private static final String LETTER = "[\\p{L}\\p{N}_$]";
    private static final Pattern PLACE = Pattern.compile("(?<!" + LETTER + ")(" + LETTER + "++\\.java):(\\d{1,9})\\b");

    private final List<File> files = new ArrayList<>();
    private final Map<String, List<File>> byName;

    private record File(int index, String path, List<String> lines, boolean cut) {
        String name() {
            return path.substring(path.lastIndexOf('/') + 1);
        }

        String anchor(int line) {
            return "file" + index + ":" + line;
        }
    }

    private record Place(File file, int line) {}

    /** A piece of a text, with the anchor of the line that it names, or an empty one. */
    record Piece(String text, String anchor) {}

    record Line(String anchor, String code, Mark mark, List<String> remarks) {}

    record Listing(String path, List<Line> lines, boolean cut, String linesRun, StudentTestResults.File coverage) {
        boolean measured() {
            return !coverage.lines().isEmpty();
        }

        boolean remarked() {
            return lines.stream().anyMatch(line -> !line.remarks().isEmpty());
        }

        boolean branching() {
            return coverage.totalBranches() > 0;
        }
    }

    SourceListingModel(Map<String, String> texts) {
        int left = MOST_LINES;
        for (var text : new TreeMap<>(texts).entrySet()) {
            List<String> lines = text.getValue().lines().limit(left + 1L).toList();
            int shown = Math.min(left, lines.size());
            files.add(new File(files.size(), text.getKey(), lines.subList(0, shown), shown < lines.size()));
            left -= shown;
        }
        byName = files.stream().collect(Collectors.groupingBy(File::name));
    }

    /** Splits a text into pieces, of which those such as {@code Player.java:31} have the anchor of their line. */
    List<Piece> linked(String text) {
        List<Piece> pieces = new ArrayList<>();
        int from = 0;
        for (MatchResult match : PLACE.matcher(text).results().toList()) {
            Place place = place(match).orElse(null);
            if (place != null) {
                pieces.add(new Piece(text.substring(from, match.start()), ""));
                pieces.add(new Piece(match.group(), place.file().anchor(place.line())));
                from = match.end();
            }
        }
        pieces.add(new Piece(text.substring(from), ""));
        return pieces;
    }

    /** The code at the first place that a text names, or nothing. */
    String quoted(String text) {
        return PLACE.matcher(text)
                .results()
                .findFirst()
                .flatMap(this::place)
                .map(place -> place.file().lines().get(place.line() - 1).strip())
                .orElse("");
    }

    /** The anchor of a remark's line, or empty if that is not listed as the marker saw it, as in a patched copy. */
    String anchorOf(HandMark.Remark remark) {
        return files.stream()
                .filter(file -> file.path().equals(remark.file())
                        && remark.line() >= 1
                        && remark.line() <= file.lines().size())
                .filter(file ->
                        SourceQuote.of(file.lines().get(remark.line() - 1)).equals(remark.code()))
                .map(file -> file.anchor(remark.line()))
                .findFirst()
                .orElse("");
    }

    List<Listing> listings(List<StudentTestResults.File> coverage, List<HandMark> marks) {
        Map<String, List<String>> remarks = marks.stream()
                .flatMap(mark -> mark.remarks().stream())
                .collect(Collectors.groupingBy(
                        this::anchorOf, Collectors.mapping(HandMark.Remark::text, Collectors.toList())));
        return files.stream()
                .map(file -> listing(file, coverage(file, coverage), remarks))
                .toList();
    }

    /** A name that two files share gets no link, since a wrong line would mislead. */
    private Optional<Place> place(MatchResult match) {
        List<File> named = byName.getOrDefault(match.group(1), List.of());
        int line = Integer.parseInt(match.group(2));
        return named.size() == 1 && line >= 1 && line <= named.get(0).lines().size()
                ? Optional.of(new Place(named.get(0), line))
                : Optional.empty();
    }

    /** Coverage names a file by its package, which need not be the folder that it was kept in. */
    private StudentTestResults.File coverage(File file, List<StudentTestResults.File> coverage) {
        boolean unique = byName.getOrDefault(file.name(), List.of()).size() == 1;
        return coverage.stream()
                .filter(each ->
                        each.path().equals(file.path()) || (unique && ("/" + each.path()).endsWith("/" + file.name())))
                .findFirst()
                .orElse(new StudentTestResults.File(file.path(), 0, 0, List.of()));
    }

    private static Listing listing(File file, StudentTestResults.File coverage, Map<String, List<String>> remarks) {
        Map<Integer, Mark> marks = new HashMap<>();
        coverage.lines().forEach(line -> marks.put(line.number(), Mark.of(line)));
        List<Line> lines = new ArrayList<>();
        for (String code : file.lines()) {
            int number = lines.size() + 1;
            lines.add(new Line(
                    file.anchor(number),
                    code,
                    marks.getOrDefault(number, Mark.NONE),
                    remarks.getOrDefault(file.anchor(number), List.of())));
        }
        long run = coverage.lines().stream()
                .filter(line -> line.coveredInstructions() > 0)
                .count();
        return new Listing(file.path(), lines, file.cut(), run + " of " + marks.size(), coverage);
    }

    /** What the margin says of a line's coverage. */
    record Mark(String kind, String text) {
        static final Mark NONE = new Mark("", "");

        static Mark of(StudentTestResults.Line line) {
            int branches = line.coveredBranches() + line.missedBranches();
            String taken = branches == 0 ? "" : " " + line.coveredBranches() + "/" + branches;
            if (line.coveredInstructions() == 0) {
                return new Mark("missed", "✗" + taken);
            }
            boolean whole = line.missedBranches() == 0 && line.missedInstructions() == 0;
            return whole ? new Mark("run", "✓" + taken) : new Mark("partly", "◐" + taken);
        }
    }
}
