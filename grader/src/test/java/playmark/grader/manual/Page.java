package playmark.grader.manual;

import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.IdGenerator;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.fixtures.Bundled;

/** One Markdown file, by its path from the checkout. */
record Page(String name, Node document) {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    /**
     * A fenced block.
     *
     * @param label the words after the opening fence: the language, and then what kind of file it is
     */
    record Block(Page page, List<String> label, String text) {
        boolean is(String... words) {
            return label.equals(List.of(words));
        }

        @Override
        public String toString() {
            return page + ", " + label + ": " + text.lines().findFirst().orElse("");
        }
    }

    static Page read(String name) {
        return new Page(name, PARSER.parse(TextFileReader.read(CHECKOUT.resolve(name))));
    }

    /** The README and the pages in {@code docs}. */
    static List<Page> manual() {
        Stream<String> docs = FileTreeReader.read(CHECKOUT.resolve("docs"), any -> true).keySet().stream()
                .filter(name -> name.endsWith(".md"))
                .map(name -> "docs/" + name);
        return Stream.concat(Stream.of("README.md"), docs).map(Page::read).toList();
    }

    /** The manual and the handouts. */
    static List<Page> all() {
        Stream<Page> handouts =
                Bundled.all().stream().map(game -> read("student-template/" + game.id() + "/HANDOUT.md"));
        return Stream.concat(manual().stream(), handouts).toList();
    }

    Path file() {
        return CHECKOUT.resolve(name);
    }

    Stream<String> links() {
        return Stream.concat(
                below(document, Link.class).map(Link::getDestination),
                below(document, Image.class).map(Image::getDestination));
    }

    List<String> anchors() {
        IdGenerator ids = IdGenerator.builder().build();
        return below(document, Heading.class)
                .map(heading -> below(heading, Node.class).map(Page::words).collect(Collectors.joining()))
                .map(ids::generateId)
                .toList();
    }

    Stream<Block> blocks() {
        return below(document, FencedCodeBlock.class)
                .map(block -> new Block(this, List.of(block.getInfo().split(" +")), block.getLiteral()));
    }

    Stream<String> codeSpans() {
        return below(document, Code.class).map(Code::getLiteral);
    }

    /** The lines of the {@code sh} blocks, in order and without their comments. */
    List<String> commands() {
        return blocks().filter(block -> block.is("sh"))
                .flatMap(block -> block.text().lines())
                .map(line -> line.replaceFirst("(^|\\s)#.*", "").strip())
                .filter(line -> !line.isEmpty())
                .toList();
    }

    private static String words(Node node) {
        if (node instanceof Code code) {
            return code.getLiteral();
        }
        return node instanceof Text text ? text.getLiteral() : "";
    }

    private static <T extends Node> Stream<T> below(Node parent, Class<T> kind) {
        List<Node> found = new ArrayList<>();
        for (Node child = parent.getFirstChild(); child != null; child = child.getNext()) {
            found.add(child);
            below(child, kind).forEach(found::add);
        }
        return found.stream().filter(kind::isInstance).map(kind::cast);
    }

    @Override
    public String toString() {
        return name;
    }
}
