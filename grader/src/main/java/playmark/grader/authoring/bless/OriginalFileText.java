package playmark.grader.authoring.bless;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.text.Decoding;

/** A file as it was read. A new text replaces it as UTF-8, with the ending that its first line had. */
public final class OriginalFileText {
    private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");
    private static final int CONTEXT = 2;

    private final Path file;
    private final String text;
    private final byte[] bytes;

    OriginalFileText(Path file) {
        this.file = file;
        this.bytes = TextFileReader.bytes(file, TextFileReader.LIMIT);
        this.text = Decoding.text(bytes);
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
        if (!Arrays.equals(bytes, TextFileReader.bytes(file, TextFileReader.LIMIT))) {
            throw new InputException(file, "was changed meanwhile, so it is left as it is");
        }
        // UTF-16 has a zero byte beside each half of a line ending.
        Matcher ending = LINE_END.matcher(new String(bytes, StandardCharsets.ISO_8859_1).replace("\0", ""));
        try {
            AtomicFileWriter.write(file.toRealPath(), ending.find() ? changed.replace("\n", ending.group()) : changed);
        } catch (IOException e) {
            throw new InputException(file, e);
        }
    }
}
