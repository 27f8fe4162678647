package playmark.grader.course.export;

import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import playmark.grader.base.dates.DateTimeReader;

/** Reads the names in a Brightspace download: {@code user-assignment - Name - Sep 24, 2026 926 PM[ - file]}. */
final class BrightspaceLayoutReader {
    private static final Pattern NAME = Pattern.compile(
            "(?s)(?<user>[0-9]++)-(?<assignment>[0-9]++) - (?<name>.+?) - (?<day>[^-]{0,30}?[0-9]{4}),?\\h"
                    + "(?<hour>[0-9]{1,2})(?<rest>[0-9]{2}(?:\\h?[^-]{1,6}?)??)(?: - (?<file>.+))?");

    private BrightspaceLayoutReader() {}

    private record AttemptFile(ExportEntry node, Matcher name) {
        String written() {
            return name.group("day") + " " + name.group("hour") + ":" + name.group("rest");
        }

        /** Empty for a date in another language. */
        Optional<LocalDateTime> time() {
            return new DateTimeReader(Optional.of(ZoneOffset.UTC))
                    .ifReadable(written())
                    .map(time -> LocalDateTime.ofInstant(time, ZoneOffset.UTC));
        }
    }

    static ExportLayout read(List<ExportEntry> nodes, ExportHints hints) {
        List<AttemptFile> files = nodes.stream()
                .map(node -> new AttemptFile(node, NAME.matcher(node.name())))
                .filter(file -> file.name().matches())
                .toList();
        Optional<String> assignment =
                ExportHints.commonest(files.stream().map(file -> file.name().group("assignment")));
        Map<String, List<AttemptFile>> byUser = files.stream()
                .filter(file -> assignment.equals(Optional.of(file.name().group("assignment"))))
                .collect(Collectors.groupingBy(file -> file.name().group("user"), TreeMap::new, Collectors.toList()));

        List<SubmissionFiles> bundles = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        byUser.forEach((user, own) -> {
            if (own.stream().anyMatch(file -> file.time().isEmpty())
                    && own.stream().map(AttemptFile::written).distinct().count() > 1) {
                warnings.add("The dates of " + own.get(0).name().group("name")
                        + "'s attempts cannot be read, so none is graded. Keep only the one that counts.");
                return;
            }
            Map<LocalDateTime, SubmissionFiles> attempts = new TreeMap<>();
            own.forEach(file ->
                    attempts.merge(file.time().orElse(LocalDateTime.MIN), bundle(file, hints), SubmissionFiles::with));
            bundles.add(SubmissionFiles.lastAttempt(List.copyOf(attempts.values())));
            own.forEach(file -> taken.add(file.node().path()));
        });
        List<ExportEntry> strays = nodes.stream()
                .filter(node -> !taken.contains(node.path()) && !node.name().equals("index.html"))
                .toList();
        return new ExportLayout(LmsKind.BRIGHTSPACE, bundles, strays, warnings);
    }

    private static SubmissionFiles bundle(AttemptFile file, ExportHints hints) {
        String user = file.name().group("user");
        var student = new StudentIdentity(file.name().group("name"), user, "", "");
        return new SubmissionFiles(
                new SubmissionRef(
                        user,
                        List.of(student),
                        false,
                        file.time().map(hints::momentOf).orElse(null),
                        0),
                List.of(new SubmissionFiles.Part(
                        file.node(),
                        Objects.requireNonNullElse(
                                file.name().group("file"), file.node().name()),
                        0)));
    }
}
