package playmark.grader.course.export;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;
import playmark.text.Decoding;

/** Reads the names in a Blackboard download: {@code Title_username_attempt_time_file}, and a receipt for each attempt. */
final class BlackboardLayoutReader {
    private static final Pattern NAME = Pattern.compile("(?s)(.+?)_attempt_([0-9]{4}(?:-[0-9]{2}){5})(?:\\.txt|_(.+))");
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss", Locale.ROOT).withResolverStyle(ResolverStyle.STRICT);

    /** A receipt's first line, whose label is in the site's language. */
    private static final Pattern OWNER = Pattern.compile("[^:\\n]*+:(.*)\\(([^()\\n]++)\\)");

    static final int RECEIPT_BYTES = 1024;

    private BlackboardLayoutReader() {}

    /**
     * One file of an attempt.
     *
     * @param stem the title and the username, either of which may hold an underscore
     * @param name what the student called it, or null for the receipt
     */
    private record AttemptFile(
            ExportEntry node,
            String stem,
            LocalDateTime time,
            @Nullable String name) {}

    static ExportLayout read(List<ExportEntry> nodes, ExportHints hints) {
        List<AttemptFile> files = new ArrayList<>();
        List<ExportEntry> strays = new ArrayList<>();
        nodes.forEach(node -> attemptFile(node).ifPresentOrElse(files::add, () -> strays.add(node)));
        Map<String, StudentIdentity> receipts = new HashMap<>();
        files.stream()
                .filter(file -> file.name() == null)
                .forEach(file -> ownerIn(file).ifPresent(owner -> receipts.put(file.stem(), owner)));
        Optional<String> title = titleOf(files.stream().map(AttemptFile::stem).toList(), receipts, hints);

        Map<String, TreeMap<LocalDateTime, SubmissionFiles>> attempts = new TreeMap<>();
        for (AttemptFile file : files) {
            String username = title.filter(file.stem()::startsWith)
                    .map(start -> file.stem().substring(start.length()))
                    .orElse("");
            StudentIdentity student = receipts.getOrDefault(file.stem(), StudentIdentity.ofAccount(username, username));
            if (username.isEmpty() || !student.account().equals(username)) {
                strays.add(file.node());
                continue;
            }
            var handin = new SubmissionRef(username, List.of(student), false, hints.momentOf(file.time()), 0);
            var part = new SubmissionFiles.Part(file.node(), Objects.requireNonNullElse(file.name(), "receipt.txt"), 0);
            attempts.computeIfAbsent(username, any -> new TreeMap<>())
                    .merge(file.time(), new SubmissionFiles(handin, List.of(part)), SubmissionFiles::with);
        }
        if (2 * files.size() > nodes.size() && title.isEmpty()) {
            throw new InputException(
                    files.get(0).node().path()
                            + ": this looks like a name of Blackboard's, but no receipt says where its username starts. Give roster.csv a column username.");
        }
        return new ExportLayout(
                LmsKind.BLACKBOARD,
                attempts.values().stream()
                        .map(own -> SubmissionFiles.lastAttempt(List.copyOf(own.values())))
                        .toList(),
                strays,
                List.of());
    }

    /** The title with the underscore after it: by the receipts, or the roster, or names that have only one. */
    private static Optional<String> titleOf(
            List<String> stems, Map<String, StudentIdentity> receipts, ExportHints hints) {
        return ExportHints.commonest(receipts.entrySet().stream()
                        .map(receipt -> receipt.getKey()
                                .substring(
                                        0,
                                        receipt.getKey().length()
                                                - receipt.getValue().account().length())))
                .or(() -> hints.prefixOf(stems))
                .or(() -> ExportHints.commonest(stems.stream()
                        .filter(stem -> stem.indexOf('_') == stem.lastIndexOf('_'))
                        .map(stem -> stem.substring(0, stem.indexOf('_') + 1))));
    }

    private static Optional<AttemptFile> attemptFile(ExportEntry node) {
        Matcher name = NAME.matcher(node.name());
        try {
            return name.matches()
                    ? Optional.of(new AttemptFile(
                            node, name.group(1), LocalDateTime.parse(name.group(2), TIME), name.group(3)))
                    : Optional.empty();
        } catch (DateTimeParseException noSuchTime) {
            return Optional.empty();
        }
    }

    private static Optional<StudentIdentity> ownerIn(AttemptFile receipt) {
        try (InputStream in = receipt.node().open()) {
            // Only the first line is decoded, since the limit may cut a later character in two.
            String line = new String(in.readNBytes(RECEIPT_BYTES), StandardCharsets.ISO_8859_1).split("[\r\n]", -1)[0];
            return Optional.of(OWNER.matcher(Decoding.text(line.getBytes(StandardCharsets.ISO_8859_1))))
                    .filter(owner -> owner.lookingAt() && receipt.stem().endsWith("_" + owner.group(2)))
                    .map(owner -> StudentIdentity.ofAccount(owner.group(1).strip(), owner.group(2)));
        } catch (IOException | UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }
}
