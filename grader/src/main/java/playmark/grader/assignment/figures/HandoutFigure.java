package playmark.grader.assignment.figures;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number in a handout with the formula that it stands for, which a Markdown viewer hides: {@code 40<!--$(fuse)-->}.
 *
 * @param written the number, without a sign or commas; empty if there is none before the comment
 * @param line counted from the start of the text that was searched
 */
public record HandoutFigure(String written, String formula, int line) {
    private static final Pattern MARKED = Pattern.compile(
            "([0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,15}(?:\\.[0-9]{1,15})?)?<!-- *\\$\\((.{1,200}?)\\) *-->");

    public static List<HandoutFigure> allIn(String markdown) {
        List<HandoutFigure> found = new ArrayList<>();
        List<String> lines = markdown.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            for (Matcher marked = MARKED.matcher(lines.get(index)); marked.find(); ) {
                found.add(new HandoutFigure(
                        Objects.toString(marked.group(1), "").replace(",", ""), marked.group(2), index + 1));
            }
        }
        return found;
    }

    /** The text as students get it, with the numbers alone. */
    public static String withoutFormulas(String markdown) {
        return MARKED.matcher(markdown).replaceAll(marked -> Objects.toString(marked.group(1), ""));
    }
}
