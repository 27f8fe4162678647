package playmark.grader.course.policy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import playmark.grader.base.dates.DateTimeReader;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.course.policy.CoursePolicy.Patch;
import playmark.text.Spelling;

/** Finds a policy's files whatever their letter case, so that a folder means the same on every system. */
final class PolicyFolderReader {
    private static final List<String> KNOWN = List.of(
            "policy.yaml",
            "roster.csv",
            "groups.csv",
            "timestamps.csv",
            "extensions.csv",
            "adjustments.csv",
            "patches.csv",
            "excused.csv",
            "marks.csv",
            "slip-days.csv",
            "commits.csv");

    private final List<Path> unread;
    private final List<String> warnings = new ArrayList<>();

    private PolicyFolderReader(Path dir) {
        unread = new ArrayList<>(FileTreeReader.list(dir));
    }

    static CoursePolicy read(Path dir) {

        if (Files.isRegularFile(dir)) {
            throw new InputException(
                    TextFileReader.name(dir) + ": is a file; give the folder that holds the policy's files");
        }
        return new PolicyFolderReader(dir).policy();
    }

    private CoursePolicy policy() {
        KNOWN.forEach(this::refuseNearMiss);
        PolicySettings settings = take("policy.yaml").map(PolicySettings::read).orElse(PolicySettings.NONE);
        var dates = new DateTimeReader(settings.zone());
        var roster = take("roster.csv")
                .map(file -> RosterFileReader.read(file, warnings::add))
                .orElse(RosterFileReader.Roster.NONE);
        var groups = rows("groups.csv", GroupsFileReader::read);
        var timestamps = rows("timestamps.csv", file -> LatenessFilesReader.timestamps(file, dates));
        var extensions = rows("extensions.csv", file -> LatenessFilesReader.extensions(file, dates));
        var adjustments = rows("adjustments.csv", AppealFilesReader::adjustments);
        var patches = rows("patches.csv", AppealFilesReader::patches);
        var excusals = rows("excused.csv", AppealFilesReader::excusals);
        var marks = rows("marks.csv", AppealFilesReader::marks);
        var slipDays = rows("slip-days.csv", LatenessFilesReader::slipDays);
        var commits = rows("commits.csv", file -> LatenessFilesReader.commits(file, dates));
        unread.forEach(entry -> warnOf(entry, patches));
        return new CoursePolicy(
                settings,
                roster.people(),
                roster.columns(),
                groups,
                timestamps,
                extensions,
                adjustments,
                patches,
                excusals,
                marks,
                slipDays,
                commits,
                List.copyOf(warnings));
    }

    /** Grading without a file that was meant to be read would give wrong grades, and look like success. */
    private void refuseNearMiss(String wanted) {
        if (unread.stream().anyMatch(entry -> nameOf(entry).equalsIgnoreCase(wanted))) {
            return;
        }
        for (Path entry : unread) {
            String name = nameOf(entry);
            if (!Files.isDirectory(entry) && !isLitter(name) && MisnamedFileDetector.of(wanted, name)) {
                throw new InputException(TextFileReader.name(entry) + ": this would not be read, and there is no "
                        + wanted + ". Save it under that name, or move it out of the policy folder");
            }
        }
    }

    private static boolean isLitter(String name) {
        return name.matches("(?i)\\..*|~\\$.*|.*~|thumbs\\.db|desktop\\.ini");
    }

    private <T> List<T> rows(String name, Function<Path, List<T>> reader) {
        return take(name).map(reader).orElse(List.of());
    }

    private Optional<Path> take(String name) {
        List<Path> found = unread.stream()
                .filter(entry -> nameOf(entry).equalsIgnoreCase(name))
                .toList();
        if (found.size() > 1) {
            throw new InputException(
                    TextFileReader.name(found.get(0)) + ": " + nameOf(found.get(1)) + " is here too; keep one of them");
        }
        unread.removeAll(found);
        return found.stream().findFirst();
    }

    private void warnOf(Path entry, List<Patch> patches) {
        String name = nameOf(entry);
        if (!isLitter(name) && patches.stream().noneMatch(patch -> patch.path().startsWith(entry.normalize()))) {
            String cause = Files.isDirectory(entry)
                    ? "no row of patches.csv names this folder"
                    : Spelling.unknown("file", name, KNOWN);
            warnings.add(TextFileReader.name(entry) + ": not read: " + cause);
        }
    }

    private static String nameOf(Path entry) {
        return String.valueOf(entry.getFileName());
    }
}
