package playmark.grader.base.read;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.api.lowlevel.Present;
import org.snakeyaml.engine.v2.api.lowlevel.Serialize;
import org.snakeyaml.engine.v2.common.FlowStyle;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;
import org.snakeyaml.engine.v2.nodes.Tag;
import playmark.text.Spelling;

/** A value in a YAML file that knows its place. Every accessor throws {@code file:line: cause} at a wrong value. */
public final class YamlNode {
    private static final int DEEPEST = 50;
    private static final Pattern TIGHT_COLON = Pattern.compile("[A-Za-z][\\w.-]{0,40}:\\S.{0,40}");

    /** What cannot be seen, or may not read back as it is written. */
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("(?! )[\\p{C}\\p{Z}\\x{10000}-\\x{10FFFF}]");

    private final String file;
    private final String name;
    private final Node node;
    private final int line;
    private final int depth;
    private final TextRewriter rewriter;

    /** Gives the text that a single value reads as. */
    public interface TextRewriter {
        /** For a text that it cannot read, it throws what {@code problem} makes of the cause. */
        String rewrite(String written, Function<String, InputException> problem);
    }

    private YamlNode(String file, String name, Node node, int line, int depth, TextRewriter rewriter) {
        this.rewriter = rewriter;
        this.file = file;
        this.name = name;
        this.node = node;
        this.line = line;
        this.depth = depth;
        if (depth > DEEPEST) {
            throw problem("values are nested more than " + DEEPEST + " deep");
        }
    }

    public static YamlNode read(Path file) {
        return parse(TextFileReader.name(file), TextFileReader.read(file));
    }

    /** A no-break space, which text copied from a web page has, counts as a space. */
    public static YamlNode parse(String file, String text) {
        try {
            Node root = new Compose(LoadSettings.builder().build())
                    .composeString(text.replace('\u00A0', ' '))
                    .orElseThrow(() -> new InputException(file, 1, "the file is empty"));
            return new YamlNode(file, "the file", root, lineOf(root.getStartMark()), 0, (written, problem) -> written);
        } catch (MarkedYamlEngineException e) {
            int line = lineOf(e.getProblemMark());
            boolean fence = text.lines()
                    .skip(line - 1L)
                    .limit(1)
                    .anyMatch(start -> start.strip().startsWith("```"));
            throw new InputException(
                    file,
                    line,
                    "not valid YAML: " + (fence ? "``` is a Markdown code fence; remove it" : e.getProblem()));
        } catch (YamlEngineException e) {
            throw new InputException(file, 1, "not valid YAML: " + e.getMessage());
        } catch (StackOverflowError e) {
            throw new InputException(file, 1, "values are nested more than " + DEEPEST + " deep");
        }
    }

    private static int lineOf(Optional<Mark> mark) {
        return mark.map(found -> found.getLine() + 1).orElse(1);
    }

    /** The same value, in which every text is read through a rewriter. */
    public YamlNode rewritingTexts(TextRewriter other) {
        return new YamlNode(file, name, node, line, depth, other);
    }

    public String file() {
        return file;
    }

    /** The line of this value's key, or of the value itself if it has none. */
    public int line() {
        return line;
    }

    /** The line on which this value's text begins: for a {@code |} block, the one after its key. */
    public int textLine() {
        boolean block = node instanceof ScalarNode scalar && scalar.getScalarStyle() == ScalarStyle.LITERAL;
        return lineOf(node.getStartMark()) + (block ? 1 : 0);
    }

    /** An exception to throw for a fault in this value. */
    public InputException problem(String cause) {
        return new InputException(file, line, cause);
    }

    public boolean isMap() {
        return node instanceof MappingNode;
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    /** Whether nothing is written here, as after a key with no value. */
    public boolean isBlank() {
        return node instanceof ScalarNode scalar
                && scalar.isPlain()
                && scalar.getValue().isEmpty();
    }

    /** Whether an alias elsewhere may stand for this value. */
    public boolean hasAnchor() {
        return node.getAnchor().isPresent();
    }

    /** This map with just one of its entries. */
    public YamlNode only(String key) {
        var entry = new NodeTuple(new ScalarNode(Tag.STR, key, ScalarStyle.PLAIN), get(key).node);
        return new YamlNode(
                file, name, new MappingNode(Tag.MAP, List.of(entry), FlowStyle.FLOW), line, depth, rewriter);
    }

    Node node() {
        return node;
    }

    /** This map's entries, in the file's order. */
    public Map<String, YamlNode> entries() {
        if (!(node instanceof MappingNode map)) {
            refuseTightColon();
            throw problem(name + " must be a map of key: value");
        }
        Map<String, YamlNode> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : map.getValue()) {
            int keyLine = lineOf(tuple.getKeyNode().getStartMark());
            var keyNode = new YamlNode(file, "a key", tuple.getKeyNode(), keyLine, depth + 1, rewriter);
            String key = keyNode.text();
            YamlNode value = new YamlNode(file, "'" + key + "'", tuple.getValueNode(), keyLine, depth + 1, rewriter);
            if (value.isBlank()) {
                keyNode.refuseTightColon();
            }
            if (entries.put(key, value) != null) {
                throw value.problem("'" + key + "' is given twice");
            }
        }
        return entries;
    }

    /** For a place where a key and its value belong: YAML reads {@code x:7} as one word. */
    public void refuseTightColon() {
        if (node instanceof ScalarNode scalar
                && scalar.isPlain()
                && TIGHT_COLON.matcher(text()).matches()) {
            throw problem("put a space after the colon: write '" + text().replaceFirst(":", ": ") + "'");
        }
    }

    /** Refuses a key that is not among these, and names the nearest. {@code kind} says what a key is: "option". */
    public YamlNode allowKeys(String kind, Collection<String> keys) {
        entries().forEach((key, value) -> {
            if (!keys.contains(key)) {
                throw value.problem(Spelling.unknown(kind, key, keys));
            }
        });
        return this;
    }

    public YamlNode allowKeys(String... keys) {
        return allowKeys("key", List.of(keys));
    }

    /**
     * Refuses a file whose {@code format} is above this one; a file that gives none has format 1. Call it before
     * {@link #allowKeys}, which would report a newer format as its unknown keys.
     */
    public YamlNode allowFormat(int newest) {
        find(FormatVersion.KEY).ifPresent(format -> FormatVersion.upTo(newest, format.text(), file, format.line()));
        return this;
    }

    public Optional<YamlNode> find(String key) {
        return Optional.ofNullable(entries().get(key));
    }

    public YamlNode get(String key) {
        return find(key).orElseThrow(() -> problem(name + " needs '" + key + "'"));
    }

    /** The entries of the map under a key, or none if the key is left out. */
    public Map<String, YamlNode> entriesOf(String key) {
        return find(key).map(YamlNode::entries).orElse(Map.of());
    }

    /** The items of the list under a key, or none if the key is left out. */
    public List<YamlNode> itemsOf(String key) {
        return find(key).map(YamlNode::items).orElse(List.of());
    }

    public List<YamlNode> items() {
        if (!(node instanceof SequenceNode list)) {
            throw problem(name + " must be a list, such as [a, b]");
        }
        String itemName = "an item of " + name;
        return list.getValue().stream()
                .map(item -> new YamlNode(file, itemName, item, lineOf(item.getStartMark()), depth + 1, rewriter))
                .toList();
    }

    public String text() {
        if (!(node instanceof ScalarNode scalar)) {
            throw problem(name + " must be a single value, not a " + (isMap() ? "map" : "list"));
        }
        return rewriter.rewrite(scalar.getValue(), this::problem);
    }

    /** A text that says something, without the spaces round it. */
    public String words() {
        if (text().isBlank()) {
            throw problem(name + " must not be empty");
        }
        return text().strip();
    }

    /** This value, spelt as in {@code names}, which it must match but for letter case. */
    public String oneOf(String kind, Collection<String> names) {
        String text = text();
        return names.stream()
                .filter(text::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> problem(Spelling.unknown(kind, text, names)));
    }

    /** This value as a path, relative to the folder of a file. Either kind of slash separates names. */
    public Path pathFrom(Path origin) {
        try {
            return origin.resolveSibling(text().replace('\\', '/'));
        } catch (InvalidPathException e) {
            throw problem(name + " is not a path: " + e.getReason());
        }
    }

    public boolean bool() {
        return switch (text().toLowerCase(Locale.ROOT)) {
            case "true", "yes" -> true;
            case "false", "no" -> false;
            default -> throw problem(name + " must be true or false, but is '" + text() + "'");
        };
    }

    public long whole(long least, long most) {
        String wrong = name + " must be a whole number from " + least + " to " + most + ", but is '" + text() + "'";
        try {
            long value = Long.parseLong(text());
            if (value < least || value > most) {
                throw problem(wrong);
            }
            return value;
        } catch (NumberFormatException e) {
            throw problem(wrong);
        }
    }

    public int integer(int least, int most) {
        return (int) whole(least, most);
    }

    public double number() {
        if (!text().matches("[-+]?([0-9]{1,15}(\\.[0-9]*)?|\\.[0-9]+)")) {
            throw problem(name + " must be a number, such as 2 or 1.5, but is '" + text() + "'");
        }
        return Double.parseDouble(text());
    }

    /** A number that is not below 0. */
    public double amount() {
        if (number() < 0) {
            throw problem(name + " must not be below 0");
        }
        return number();
    }

    /** This map as the text of a file, without comments, less some keys and with others set to new texts. */
    public String textWith(Map<String, String> set, Collection<String> removed) {
        Map<String, Node> values = new LinkedHashMap<>();
        entries().forEach((key, value) -> values.put(key, value.node));
        values.keySet().removeAll(removed);
        new TreeMap<>(set).forEach((key, text) -> values.put(key, new ScalarNode(Tag.STR, text, ScalarStyle.PLAIN)));
        List<NodeTuple> tuples = new ArrayList<>();
        values.forEach(
                (key, value) -> tuples.add(new NodeTuple(new ScalarNode(Tag.STR, key, ScalarStyle.PLAIN), value)));
        DumpSettings settings = DumpSettings.builder().setSplitLines(false).build();
        return new Present(settings)
                .emitToString(new Serialize(settings)
                        .serializeOne(new MappingNode(Tag.MAP, tuples, FlowStyle.BLOCK))
                        .iterator());
    }

    /** A text as a YAML value on one line, which reads back the same wherever it stands. */
    public static String quote(String text) {
        if (!NEEDS_ESCAPE.matcher(text).find()) {
            return "'" + text.replace("'", "''") + "'";
        }
        String inside = text.replace("\\", "\\\\").replace("\"", "\\\"");
        return '"' + NEEDS_ESCAPE.matcher(inside).replaceAll(found -> escape(found.group())) + '"';
    }

    private static String escape(String character) {
        return Matcher.quoteReplacement(String.format(Locale.ROOT, "\\U%08X", character.codePointAt(0)));
    }

    /** Whether a file's name ends as a YAML file's does. */
    public static boolean isYaml(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".yaml") || name.endsWith(".yml");
    }
}
