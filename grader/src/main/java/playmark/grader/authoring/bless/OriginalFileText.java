package playmark.grader.authoring.bless;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.text.Decoding;

/** A file as it was read, which takes a new text in its own encoding and with each line's own ending. */
public final class OriginalFileText {
    private static final Pattern LINE_END = Pattern.compile("\r\r\n|\r\n|\r|\n");
    private static final String MARK = "\uFEFF";
    private static final int CONTEXT = 2;

    private final Path file;
    private final String text;
    private final byte[] bytes;

    OriginalFileText(Path file) {
        this.file = file;
        this.text = TextFileReader.read(file);
        this.bytes = bytesNow();
    }

    /** With {@code \n} for every line ending. */
    String text() {
        return text;
    }

    /** The lines of a unified diff. */
    public List<String> difference(String changed) {
        List<String> before = text.lines().toList();
        String name = TextFileReader.name(file);
        return UnifiedDiffUtils.generateUnifiedDiff(
                name, name, before, DiffUtils.diff(before, changed.lines().toList()), CONTEXT);
    }

    /** Refuses if someone has saved the file since it was read. A link stays a link. */
    public void replaceWith(String changed) {
        if (!Arrays.equals(bytes, bytesNow())) {
            throw new InputException(TextFileReader.name(file) + ": was changed meanwhile, so it is left as it is");
        }
        Charset charset = charset();
        try {
            AtomicFileWriter.write(
                    file.toRealPath(),
                    inStyleOf(new String(bytes, charset), changed).getBytes(charset));
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private String inStyleOf(String raw, String changed) {
        List<String> ends = new ArrayList<>(
                LINE_END.matcher(raw).results().map(MatchResult::group).toList());
        String usual = ends.isEmpty() ? "\n" : ends.get(0);
        ends.add(usual);
        List<String> lines = List.of(changed.split("\n", -1));
        for (AbstractDelta<String> delta :
                DiffUtils.diff(List.of(text.split("\n", -1)), lines).getDeltas()) {
            int at = delta.getTarget().getPosition();
            List<String> ofDelta = ends.subList(at, at + delta.getSource().size());
            while (ofDelta.size() < delta.getTarget().size()) {
                ofDelta.add(usual);
            }
            ofDelta.subList(delta.getTarget().size(), ofDelta.size()).clear();
        }
        var result = new StringBuilder(raw.startsWith(MARK) ? MARK : "");
        for (int i = 0; i < lines.size(); i++) {
            result.append(lines.get(i)).append(i < lines.size() - 1 ? ends.get(i) : "");
        }
        return result.toString();
    }

    private Charset charset() {
        return Stream.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
                .filter(charset -> Decoding.plain(new String(bytes, charset)).equals(text))
                .findFirst()
                .orElseGet(() -> Charset.forName("windows-1252"));
    }

    private byte[] bytesNow() {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    private InputException unreadable(IOException e) {
        return new InputException(TextFileReader.name(file) + ": " + TextFileReader.reason(e));
    }
}
