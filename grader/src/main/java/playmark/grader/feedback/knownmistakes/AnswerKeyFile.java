package playmark.grader.feedback.knownmistakes;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.BufferUnderflowException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.BinaryReader;
import playmark.grader.base.trace.BinaryWriter;
import playmark.grader.base.trace.DamagedMessageException;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.judge.FailureSymptom;
import playmark.grader.grading.judge.ObservedValue;

/** A {@link RecordedAnswerKey} as bytes: counted lists of numbers and texts, inside gzip, whose checksum shows any damage. */
final class AnswerKeyFile {
    /** Raise it with any change to this layout, to a packed trace's, to a symptom's facts or to a fingerprint. */
    private static final int FORMAT = 4;

    private static final String MAGIC = "playmark answers ";
    private static final Pattern HEADER = Pattern.compile(MAGIC + "([0-9]{1,9})");

    private static final int MOST_BYTES = 1 << 26;

    private AnswerKeyFile() {}

    /**
     * Changes with anything that could change a scenario's trace or its symptoms, and not when a copy moves its lines.
     * It rests on the text of the expectations' records, so renaming one of those or a component changes it too.
     */
    static String fingerprint(ScenarioSuite.Entry entry) {
        return new ContentHash()
                .add(entry.id())
                .add(entry.scriptHash())
                .add(entry.scenario().expectations().toString().replaceAll(", line=\\d+", ""))
                .hex();
    }

    /** Writes what a key says of some scenarios. */
    static byte[] write(RecordedAnswerKey whole, List<ScenarioSuite.Entry> entries) {
        RecordedAnswerKey key = whole.only(ids(entries, entry -> true)::contains);
        var out = new BinaryWriter().block((MAGIC + FORMAT).getBytes(StandardCharsets.UTF_8));
        out.words(entries.stream().map(AnswerKeyFile::fingerprint).toList());
        out.map(key.reference(), played -> out.block(played.packed()).words(played.sprites()));
        signature(out, key.starter());
        out.list(key.candidates(), candidate -> {
            MistakeHint mistake = candidate.mistake();
            out.word(mistake.id()).word(mistake.title()).word(mistake.hint()).word(candidate.rule());
            signature(out, candidate.signature());
        });
        var bytes = new ByteArrayOutputStream();
        try (var zipped = new GZIPOutputStream(bytes)) {
            zipped.write(out.bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /**
     * What a file says of those scenarios that are as they were. A missing, damaged, older or foreign file gives nothing.
     *
     * @throws InputException if the file has a newer format
     */
    static Optional<RecordedAnswerKey> read(Path file, List<ScenarioSuite.Entry> entries) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (InputStream raw = Files.newInputStream(file);
                InputStream zipped = new GZIPInputStream(raw)) {
            // Reading to the end checks the sum before any of the content is believed.
            var in = new BinaryReader(zipped.readNBytes(MOST_BYTES));
            Matcher header = HEADER.matcher(new String(in.block(), StandardCharsets.UTF_8));
            int format = zipped.read() < 0 && header.matches() ? Integer.parseInt(header.group(1)) : 0;
            if (format > FORMAT) {
                throw new InputException(file, FormatVersion.tooNew(format, FORMAT));
            }
            return format == FORMAT ? Optional.of(key(in, entries)) : Optional.empty();
        } catch (IOException | BufferUnderflowException | IndexOutOfBoundsException | DamagedMessageException e) {
            return Optional.empty();
        }
    }

    private static RecordedAnswerKey key(BinaryReader in, List<ScenarioSuite.Entry> entries) {
        List<String> fingerprints = in.words();
        var key = new RecordedAnswerKey(
                in.map(() -> new PackedReferenceTrace(in.block(), in.words())),
                signature(in),
                in.list(() -> new MistakeWithSignature(
                        new MistakeHint(in.word(), in.word(), in.word()), in.word(), signature(in))));
        return key.only(ids(entries, entry -> fingerprints.contains(fingerprint(entry)))::contains);
    }

    private static Set<String> ids(List<ScenarioSuite.Entry> entries, Predicate<ScenarioSuite.Entry> wanted) {
        return entries.stream().filter(wanted).map(ScenarioSuite.Entry::id).collect(Collectors.toSet());
    }

    private static void signature(BinaryWriter out, FailureSignature signature) {
        out.map(signature.failures(), symptoms -> out.list(symptoms, symptom -> symptom(out, symptom)));
    }

    private static FailureSignature signature(BinaryReader in) {
        return new FailureSignature(in.map(() -> in.list(() -> symptom(in))));
    }

    private static void symptom(BinaryWriter out, FailureSymptom symptom) {
        ObservedValue seen = symptom.seen();
        out.number(symptom.expectation()).number(symptom.tick());
        out.words(seen.facts()).list(seen.measures(), out::decimal).decimal(seen.tolerance());
    }

    private static FailureSymptom symptom(BinaryReader in) {
        return new FailureSymptom(
                in.number(), in.number(), new ObservedValue(in.words(), in.list(in::decimal), in.decimal()));
    }
}
