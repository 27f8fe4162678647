package playmark.grader.policy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.policy.Policy.Patch;
import playmark.text.Spelling;

/** Finds a policy's files whatever their letter case, so that a folder means the same on every system. */
final class PolicyFolder {
    private final List<Path> unread;
    private final List<String> known = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    private PolicyFolder(Path dir) {
        try (Stream<Path> entries = Files.list(dir)) {
            unread = new ArrayList<>(entries.sorted().toList());
        } catch (IOException e) {
            throw new InputException(TextFile.name(dir) + ": " + TextFile.reason(e));
        }
    }

    static Policy read(Path dir) {
        if (Files.notExists(dir)) {
            return Policy.EMPTY;
        }
        if (Files.isRegularFile(dir)) {
            throw new InputException(TextFile.name(dir) + ": is a file; give the folder that holds the policy's files");
        }
        return new PolicyFolder(dir).policy();
    }

    private Policy policy() {
        Settings settings = take("policy.yaml").map(Settings::read).orElse(Settings.NONE);
        var dates = new Dates(settings.zone());
        var roster = rows("roster.csv", file -> RosterFile.read(file, warnings::add));
        var groups = rows("groups.csv", GroupsFile::read);
        var timestamps = rows("timestamps.csv", file -> LatenessFiles.timestamps(file, dates));
        var extensions = rows("extensions.csv", file -> LatenessFiles.extensions(file, dates));
        var adjustments = rows("adjustments.csv", file -> AppealFiles.adjustments(file, warnings::add));
        var patches = rows("patches.csv", AppealFiles::patches);
        unread.forEach(entry -> warnOf(entry, patches));
        return new Policy(
                settings.zone(),
                settings.deadline(),
                settings.late(),
                settings.voided(),
                settings.neverLower(),
                settings.hiddenFeedback(),
                roster,
                groups,
                timestamps,
                extensions,
                adjustments,
                patches,
                List.copyOf(warnings));
    }

    private <T> List<T> rows(String name, Function<Path, List<T>> reader) {
        return take(name).map(reader).orElse(List.of());
    }

    private Optional<Path> take(String name) {
        known.add(name);
        List<Path> found = unread.stream()
                .filter(entry -> nameOf(entry).equalsIgnoreCase(name))
                .toList();
        if (found.size() > 1) {
            throw new InputException(
                    TextFile.name(found.get(0)) + ": " + nameOf(found.get(1)) + " is here too; keep one of them");
        }
        unread.removeAll(found);
        return found.stream().findFirst();
    }

    private void warnOf(Path entry, List<Patch> patches) {
        String name = nameOf(entry);
        boolean litter = name.matches("(?i)\\..*|~\\$.*|.*~|thumbs\\.db|desktop\\.ini");
        if (!litter && patches.stream().noneMatch(patch -> patch.path().startsWith(entry.normalize()))) {
            String cause = Files.isDirectory(entry)
                    ? "no row of patches.csv names this folder"
                    : Spelling.unknown("file", name, known);
            warnings.add(TextFile.name(entry) + ": not read: " + cause);
        }
    }

    private static String nameOf(Path entry) {
        return String.valueOf(entry.getFileName());
    }
}
