package playmark.grader.feedback.mistakes;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.feedback.MistakeHint;
import playmark.grader.grading.judge.FailureSymptom;

/** An {@link RecordedAnswerKey} as bytes: counted lists of numbers and texts, inside gzip, whose checksum shows any damage. */
final class AnswerKeyFile {
    /** Raise it with any change to this layout, to a packed trace's, or to the words of a symptom. */
    private static final int FORMAT = 2;

    private static final String MAGIC = "playmark answers ";
    private static final Pattern HEADER = Pattern.compile(MAGIC + "([0-9]{1,9})");

    private static final int MOST_BYTES = 1 << 26;

    private AnswerKeyFile() {}

    /** Changes with anything that could change a scenario's trace or its symptoms, and not when a copy moves its lines. */
    static String fingerprint(ScenarioSuite.Entry entry) {
        return new ContentHash()
                .add(entry.id())
                .add(entry.scriptHash())
                .add(entry.scenario().expectations().toString().replaceAll(", line=\\d+]", "]"))
                .hex();
    }

    /** Writes what a key says of some scenarios. */
    static byte[] write(RecordedAnswerKey whole, List<ScenarioSuite.Entry> entries) {
        Set<String> ids = new HashSet<>();
        entries.forEach(entry -> ids.add(entry.id()));
        RecordedAnswerKey key = whole.only(ids::contains);
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            text(out, MAGIC + FORMAT);
            texts(out, entries.stream().map(AnswerKeyFile::fingerprint).toList());
            out.writeInt(key.reference().size());
            for (var played : key.reference().entrySet()) {
                text(out, played.getKey());
                block(out, played.getValue().packed());
                texts(out, played.getValue().sprites());
            }
            signature(out, key.starter());
            out.writeInt(key.suspects().size());
            for (MistakeWithSignature suspect : key.suspects()) {
                text(out, suspect.mistake().id());
                text(out, suspect.mistake().title());
                text(out, suspect.mistake().hint());
                text(out, suspect.rule());
                signature(out, suspect.signature());
            }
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
            var in = new DataInputStream(new ByteArrayInputStream(zipped.readNBytes(MOST_BYTES)));
            Matcher header = HEADER.matcher(text(in));
            int format = zipped.read() < 0 && header.matches() ? Integer.parseInt(header.group(1)) : 0;
            if (format > FORMAT) {
                throw new InputException(TextFileReader.name(file) + ": format " + format
                        + " needs a newer Playmark; this one reads format " + FORMAT);
            }
            return format == FORMAT ? Optional.of(key(in, entries)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static RecordedAnswerKey key(DataInputStream in, List<ScenarioSuite.Entry> entries) throws IOException {
        Set<String> fingerprints = texts(in);
        Set<String> fresh = new HashSet<>();
        entries.stream()
                .filter(entry -> fingerprints.contains(fingerprint(entry)))
                .forEach(entry -> fresh.add(entry.id()));
        Map<String, PackedReferenceTrace> reference = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            reference.put(text(in), new PackedReferenceTrace(block(in), texts(in)));
        }
        FailureSignature starter = signature(in);
        List<MistakeWithSignature> suspects = new ArrayList<>();
        for (int left = in.readInt(); left > 0; left--) {
            suspects.add(
                    new MistakeWithSignature(new MistakeHint(text(in), text(in), text(in)), text(in), signature(in)));
        }
        return new RecordedAnswerKey(reference, starter, suspects).only(fresh::contains);
    }

    private static void signature(DataOutputStream out, FailureSignature signature) throws IOException {
        out.writeInt(signature.failures().size());
        for (var failure : signature.failures().entrySet()) {
            text(out, failure.getKey());
            out.writeInt(failure.getValue().size());
            for (FailureSymptom symptom : failure.getValue()) {
                out.writeInt(symptom.expectation());
                out.writeInt(symptom.tick());
                text(out, symptom.seen());
            }
        }
    }

    private static FailureSignature signature(DataInputStream in) throws IOException {
        SortedMap<String, List<FailureSymptom>> failures = new TreeMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            List<FailureSymptom> symptoms = new ArrayList<>();
            failures.put(text(in), symptoms);
            for (int more = in.readInt(); more > 0; more--) {
                symptoms.add(new FailureSymptom(in.readInt(), in.readInt(), text(in)));
            }
        }
        return new FailureSignature(failures);
    }

    private static void texts(DataOutputStream out, Collection<String> texts) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            text(out, text);
        }
    }

    private static Set<String> texts(DataInputStream in) throws IOException {
        Set<String> texts = new TreeSet<>();
        for (int left = in.readInt(); left > 0; left--) {
            texts.add(text(in));
        }
        return texts;
    }

    private static void text(DataOutputStream out, String text) throws IOException {
        block(out, text.getBytes(StandardCharsets.UTF_8));
    }

    private static String text(DataInputStream in) throws IOException {
        return new String(block(in), StandardCharsets.UTF_8);
    }

    private static void block(DataOutputStream out, byte[] bytes) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] block(DataInputStream in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > in.available()) {
            throw new IOException("a block runs past the end");
        }
        return in.readNBytes(length);
    }
}
