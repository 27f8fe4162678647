package playmark.grader.assignment;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;
import playmark.grader.assignment.figures.HandoutFigure;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;

/**
 * The wording of each rule, taken from the handout so that a failure quotes exactly what students were told.
 *
 * @param rules each rule's text, by its id
 * @param lines the line on which each rule starts, by its id
 * @param figures the figures that each rule states, by its id
 */
public record HandoutRules(
        Path file, Map<String, String> rules, Map<String, Integer> lines, Map<String, List<HandoutFigure>> figures) {
    private static final Parser MARKDOWN =
            Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();

    /** A rule is an item of an outermost list that starts with its id in bold code. */
    static HandoutRules read(Path file) {
        Map<String, String> rules = new LinkedHashMap<>();
        Map<String, Integer> lines = new HashMap<>();
        Map<String, List<HandoutFigure>> figures = new HashMap<>();
        String text = TextFileReader.read(file);
        List<HandoutFigure> stated = HandoutFigure.allIn(text);
        Node handout = MARKDOWN.parse(HandoutFigure.withoutFormulas(text));
        for (Node item : children(handout).flatMap(HandoutRules::children).toList()) {
            if (item instanceof ListItem
                    && item.getFirstChild() instanceof Paragraph start
                    && start.getFirstChild() instanceof StrongEmphasis bold
                    && bold.getFirstChild() instanceof Code id
                    && id.getNext() == null) {
                bold.unlink();
                if (lines.put(id.getLiteral(), lineOf(item)) != null) {
                    throw new InputException(file, lineOf(item), "the rule " + id.getLiteral() + " is given twice");
                }
                int lastLine = item.getSourceSpans()
                                .get(item.getSourceSpans().size() - 1)
                                .getLineIndex()
                        + 1;
                figures.put(
                        id.getLiteral(),
                        stated.stream()
                                .filter(figure -> lineOf(item) <= figure.line() && figure.line() <= lastLine)
                                .toList());
                rules.put(
                        id.getLiteral(),
                        upToBlankLine(start).replaceFirst("^:", "").strip());
            }
        }
        return new HandoutRules(file, Collections.unmodifiableMap(rules), lines, figures);
    }

    /** The whole handout, as students get it. */
    public String forStudents() {
        return HandoutFigure.withoutFormulas(TextFileReader.read(file));
    }

    private static String upToBlankLine(Node block) {
        Node next = block.getNext();
        boolean goesOn = next != null
                && lineOf(next) == lineOf(block) + block.getSourceSpans().size();
        return plain(block) + (goesOn ? upToBlankLine(next) : "");
    }

    private static String plain(Node node) {
        if (node instanceof Text text) {
            return text.getLiteral();
        }
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        if (node instanceof HtmlInline tag) {
            return tag.getLiteral();
        }
        if (node instanceof FencedCodeBlock code) {
            return " " + code.getLiteral().strip().replace('\n', ' ') + " ";
        }
        if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
            return " ";
        }
        String inside = children(node).map(HandoutRules::plain).collect(Collectors.joining());
        return node instanceof ListItem ? " - " + inside : inside;
    }

    private static Stream<Node> children(Node parent) {
        return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext);
    }

    private static int lineOf(Node block) {
        return block.getSourceSpans().get(0).getLineIndex() + 1;
    }
}
