package playmark.grader.sandbox.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Outlines classes that may not compile, by the names in their sources. A class uses all that its file names. */
final class SourceOutliner {
    private final Map<String, Map<String, ClassTree>> classesByFile = new HashMap<>();
    private final Set<String> known = new HashSet<>();

    private SourceOutliner(List<ParsedSource> sources) {
        for (ParsedSource source : sources) {
            Map<String, ClassTree> classes = new LinkedHashMap<>();
            source.nodes()
                    .filter(node -> node.getLeaf() instanceof ClassTree && isMember(node))
                    .forEach(node -> classes.put(binaryName(source, node), (ClassTree) node.getLeaf()));
            classesByFile.put(source.path(), classes);
            known.addAll(classes.keySet());
            known.add(nameFromFile(source));
        }
    }

    static ClassGraph graph(List<ParsedSource> sources) {
        var outliner = new SourceOutliner(sources);
        return new ClassGraph(sources.stream()
                .flatMap(source -> outliner.outlines(source).stream())
                .toList());
    }

    private List<ClassOutline> outlines(ParsedSource source) {
        Map<String, ClassTree> classes = classesByFile.getOrDefault(source.path(), Map.of());
        Set<String> uses = uses(source);
        uses.addAll(classes.keySet());
        List<ClassOutline> outlines = new ArrayList<>();
        classes.forEach((name, type) -> outlines.add(new ClassOutline(
                name,
                source.path(),
                parent(name, type, uses),
                type.getModifiers().getFlags().contains(Modifier.ABSTRACT),
                needsNoArguments(type),
                uses)));
        if (classes.isEmpty()) {
            // The parser found no class, but other files still mean this one by its name.
            outlines.add(new ClassOutline(nameFromFile(source), source.path(), "", true, false, uses));
        }
        return outlines;
    }

    /** The student's classes that the names in a file could mean. */
    private Set<String> uses(ParsedSource source) {
        Set<String> names = source.names(any -> true);
        List<String> scopes = new ArrayList<>(List.of("", source.packageName()));
        List<String> meant = new ArrayList<>();
        for (ParsedSource.Import imported : source.imports()) {
            if (imported.isWildcard()) {
                scopes.add(imported.qualifier());
            }
            if (imported.isWildcard() || names.contains(imported.simpleName())) {
                meant.addAll(List.of(imported.name(), imported.qualifier()));
            }
        }
        scopes.forEach(scope -> names.forEach(name -> meant.add(qualified(scope, name))));
        Set<String> uses = new TreeSet<>();
        for (String name : meant) {
            // Any of the last dots may lead to a nested class.
            var spelling = new StringBuilder(name);
            while (!known.contains(spelling.toString()) && spelling.lastIndexOf(".") >= 0) {
                spelling.setCharAt(spelling.lastIndexOf("."), '$');
            }
            uses.add(spelling.toString());
        }
        uses.retainAll(known);
        return uses;
    }

    private static String parent(String name, ClassTree type, Set<String> uses) {
        Tree clause = type.getExtendsClause();
        String written =
                ParsedSource.dotted(clause instanceof ParameterizedTypeTree generic ? generic.getType() : clause);
        return uses.stream()
                .filter(used ->
                        !used.equals(name) && ClassOutline.simpleName(used).equals(ClassOutline.simpleName(written)))
                .findFirst()
                .orElse(written);
    }

    private static boolean needsNoArguments(ClassTree type) {
        List<Integer> parameterCounts = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (member instanceof MethodTree method && method.getName().contentEquals("<init>")) {
                parameterCounts.add(method.getParameters().size());
            }
        }
        return parameterCounts.isEmpty() || parameterCounts.contains(0);
    }

    private static boolean isMember(TreePath node) {
        return node.getLeaf() instanceof CompilationUnitTree
                || (node.getLeaf() instanceof ClassTree && isMember(node.getParentPath()));
    }

    private static String binaryName(ParsedSource source, TreePath node) {
        String name = ((ClassTree) node.getLeaf()).getSimpleName().toString();
        return node.getParentPath().getLeaf() instanceof ClassTree
                ? binaryName(source, node.getParentPath()) + "$" + name
                : qualified(source.packageName(), name);
    }

    private static String nameFromFile(ParsedSource source) {
        return qualified(
                source.packageName(), CompileError.fileName(source.path()).replaceFirst("\\.java$", ""));
    }

    private static String qualified(String scope, String name) {
        return scope.isEmpty() ? name : scope + "." + name;
    }
}
