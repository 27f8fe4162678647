package playmark.grader.course.export;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the names in a Canvas download: {@code name[_LATE]_user_attachment_file}. */
final class CanvasLayoutReader {
    private static final String FILE = "_(?:(?<upload>[1-9]\\d{0,17})_(?<file>.+)|(?<page>(?:text|link)\\.html))";
    private static final Pattern ANONYMOUS = Pattern.compile(
            "(?s)(?<late>(?i:late)_)?(?<user>anon_(?:[A-Za-z0-9]{5}|\\d*+[A-Za-z][A-Za-z0-9]*+))" + FILE);
    private static final Pattern AFTER_NAME = Pattern.compile("(?s)_(?<late>(?i:late)_)?(?<user>[1-9]\\d*+)" + FILE);
    /** The digits that ids are taken to have when no name in the export settles it. */
    private static final int USUAL_DIGITS = 6;

    private CanvasLayoutReader() {}

    /** One way to read a file's name. */
    private record Reading(String name, boolean late, String user, long upload, String file) {
        static Reading of(String name, Matcher match) {
            boolean page = match.group("page") != null;
            return new Reading(
                    name,
                    match.group("late") != null,
                    match.group("user"),
                    page ? 0 : Long.parseLong(match.group("upload")),
                    match.group(page ? "page" : "file"));
        }

        int userDigits() {
            return user.length();
        }

        int uploadDigits() {
            return Long.toString(upload).length();
        }

        StudentIdentity student() {
            return user.startsWith("anon_")
                    ? new StudentIdentity(user, "", "", "")
                    : new StudentIdentity(name, user, "", "");
        }
    }

    static ExportLayout read(List<ExportEntry> nodes) {
        List<List<Reading>> readings =
                nodes.stream().map(CanvasLayoutReader::readings).toList();
        Comparator<Reading> likeliest = likeliest(readings);
        Map<StudentIdentity, SubmissionFiles> bundles = new LinkedHashMap<>();
        List<ExportEntry> strays = new ArrayList<>();
        for (int i = 0; i < nodes.size(); i++) {
            ExportEntry node = nodes.get(i);
            readings.get(i).stream()
                    .min(likeliest)
                    .ifPresentOrElse(
                            reading -> bundles.merge(reading.student(), bundle(reading, node), SubmissionFiles::with),
                            () -> strays.add(node));
        }
        // Names such as a_2026_11_work.zip have the same shape, but give everyone one id.
        long users = bundles.values().stream()
                .map(bundle -> bundle.handin().id())
                .distinct()
                .count();
        return users * 2 > bundles.size()
                ? new ExportLayout(LmsKind.CANVAS, List.copyOf(bundles.values()), strays, List.of())
                : new ExportLayout(LmsKind.CANVAS, List.of(), nodes, List.of());
    }

    private static SubmissionFiles bundle(Reading reading, ExportEntry node) {
        return new SubmissionFiles(
                new SubmissionRef(
                        reading.user(),
                        List.of(reading.student()),
                        reading.late(),
                        null,
                        reading.upload(),
                        reading.file(),
                        SubmissionVersion.ONLY),
                List.of(new SubmissionFiles.Part(node, reading.file(), reading.upload())));
    }

    private static List<Reading> readings(ExportEntry node) {
        String name = node.name();
        Matcher anonymous = ANONYMOUS.matcher(name);
        if (anonymous.matches()) {
            return List.of(Reading.of("", anonymous));
        }
        List<Reading> readings = new ArrayList<>();
        Matcher rest = AFTER_NAME.matcher(name);
        for (int at = name.indexOf('_'); at >= 0; at = name.indexOf('_', at + 1)) {
            if (rest.region(at, name.length()).matches()) {
                Reading reading = Reading.of(name.substring(0, at), rest);
                if (reading.late() && readings.isEmpty()) {
                    return List.of(reading);
                }
                readings.add(reading);
            }
        }
        return readings;
    }

    /**
     * Both a student's name and a file's may hold numbers, as in {@code team_2_3143_207797_1_World.java}. The ids are
     * then the pair whose lengths are most like those in the names that can be read only one way.
     */
    private static Comparator<Reading> likeliest(List<List<Reading>> readings) {
        List<Reading> certain = readings.stream()
                .filter(ways -> ways.size() == 1 && ways.get(0).upload() > 0)
                .map(ways -> ways.get(0))
                .toList();
        int user = median(certain, Reading::userDigits);
        int upload = median(certain, Reading::uploadDigits);
        return Comparator.comparingInt(reading -> Math.abs(reading.userDigits() - user)
                + (reading.upload() == 0 ? 0 : 2 * Math.abs(reading.uploadDigits() - upload)));
    }

    private static int median(List<Reading> readings, ToIntFunction<Reading> digits) {
        return readings.stream()
                .mapToInt(digits)
                .sorted()
                .skip(readings.size() / 2)
                .findFirst()
                .orElse(USUAL_DIGITS);
    }
}
