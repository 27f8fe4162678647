package playmark.grader.sandbox.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.text.Phrases;

/** A source file's syntax tree, which is as much as javac could make of it. */
final class ParsedSource {
    private final InMemoryFileManager.Source file;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    /** Every node of the declared types, each after the one that holds it. */
    private final List<TreePath> nodes = new ArrayList<>();

    ParsedSource(InMemoryFileManager.Source file, CompilationUnitTree unit, SourcePositions positions) {
        this.file = file;
        this.unit = unit;
        this.positions = positions;
        // A long sum is a tree too deep to walk by recursion.
        Deque<TreePath> waiting = new ArrayDeque<>();
        var children = new TreeScanner<@Nullable Void, TreePath>() {
            @Override
            public @Nullable Void scan(@Nullable Tree child, TreePath parent) {
                if (child != null) {
                    waiting.add(new TreePath(parent, child));
                }
                return null;
            }
        };
        children.scan(unit.getTypeDecls(), new TreePath(unit));
        while (!waiting.isEmpty()) {
            TreePath node = waiting.pop();
            nodes.add(node);
            node.getLeaf().accept(children, node);
        }
    }

    String path() {
        return file.path();
    }

    String text() {
        return file.text();
    }

    boolean has(Diagnostic<?> error) {
        return file.equals(error.getSource());
    }

    String packageName() {
        return dotted(unit.getPackageName());
    }

    List<Import> imports() {
        return unit.getImports().stream()
                .map(tree -> new Import(tree, dotted(tree.getQualifiedIdentifier())))
                .toList();
    }

    Stream<TreePath> nodes() {
        return nodes.stream();
    }

    <T extends Tree> Stream<T> all(Class<T> kind) {
        return nodes().map(TreePath::getLeaf).filter(kind::isInstance).map(kind::cast);
    }

    /** The simple and dotted names in its types, among the nodes that pass a test. Imports are not among them. */
    Set<String> names(Predicate<Tree> wanted) {
        return all(Tree.class)
                .filter(wanted)
                .map(ParsedSource::dotted)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    boolean covers(Tree tree, long position) {
        return start(tree) <= position && position < end(tree);
    }

    /** The name that a tree spells, such as {@code java.util.List}, or empty if it is more than a name. */
    static String dotted(@Nullable Tree tree) {
        Deque<CharSequence> parts = new ArrayDeque<>();
        Tree rest = tree;
        while (rest instanceof MemberSelectTree select) {
            parts.push(select.getIdentifier());
            rest = select.getExpression();
        }
        if (!(rest instanceof IdentifierTree first)) {
            return "";
        }
        parts.push(first.getName());
        return String.join(".", parts);
    }

    /** An import, whose name may end in a star. */
    record Import(ImportTree tree, String name) {
        String qualifier() {
            return name.substring(0, Math.max(0, name.lastIndexOf('.')));
        }

        String simpleName() {
            return Phrases.simpleName(name);
        }

        boolean isWildcard() {
            return name.endsWith("*");
        }
    }
}
