package playmark.grader.sandbox.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.tools.Diagnostic;
import playmark.grader.sandbox.compile.CompileError.Kind;

/** Finds the cause behind javac's errors from their codes and trees. Its wording differs between JDKs. */
final class CompileErrorClassifier {

    private static final int MOST_DOUBTFUL = 2;
    private static final int MOST_PER_FILE = 20;

    private final JavacTask task;
    private final Predicate<String> visiblePackage;
    /** The first words of the packages that no missing library is in. */
    private final Set<String> ownRoots = new HashSet<>(Set.of("java", "playmark"));

    CompileErrorClassifier(JavacTask task, List<ParsedSource> sources, Predicate<String> visiblePackage) {
        this.task = task;
        this.visiblePackage = visiblePackage;
        sources.forEach(source -> ownRoots.add(root(source.packageName())));
    }

    /** A file's errors. Where one has a cause that we can name, the rest mostly follow from it, and are left out. */
    List<CompileError> classify(SourceWithErrors file) {
        List<CompileError> named = new ArrayList<>();
        List<CompileError> plain = new ArrayList<>();
        Set<Cause> seen = new HashSet<>();
        for (Diagnostic<?> error : file.errors().stream().limit(MOST_PER_FILE).toList()) {
            Cause cause = cause(error, file).orElseGet(() -> new Cause(Kind.PLAIN, error.getMessage(Locale.ROOT)));
            if (cause.kind == Kind.PLAIN || cause.kind == Kind.WORLD_METHOD_MISSING) {
                plain.add(CompileError.at(error, cause.kind, cause.subject));
            } else if (seen.add(cause)) {
                named.add(CompileError.at(error, cause.kind, cause.subject));
            }
        }
        // There is no telling which names a wildcard would have given, so those that are missing may be slips.
        boolean unsure = file.absentImports().stream().anyMatch(ParsedSource.Import::isWildcard);
        named.addAll(
                named.isEmpty()
                        ? plain
                        : plain.stream().limit(unsure ? MOST_DOUBTFUL : 0).toList());
        return named;
    }

    private Optional<Cause> cause(Diagnostic<?> error, SourceWithErrors file) {
        ParsedSource source = file.source();
        if (SourceWithErrors.isUnresolved(error)) {
            return source.imports().stream()
                    .filter(each -> source.covers(each.tree(), error.getPosition()))
                    .findFirst()
                    .map(each -> ofAbsent(each.name(), each.qualifier()))
                    .orElseGet(() -> nodeOf(error, source).flatMap(node -> ofUnresolved(node, error, file)));
        }
        return switch (error.getCode()) {
            case "compiler.err.does.not.override.abstract" ->
                nodeOf(error, source).flatMap(this::ofUnfinishedWorld);
            case "compiler.err.invalid.mref" -> nodeOf(error, source).flatMap(this::ofMember);
            default ->
                NewerJavaDetector.isNewerSyntax(error, source)
                        ? Optional.of(new Cause(Kind.NEWER_SYNTAX, ""))
                        : Optional.empty();
        };
    }

    private Optional<Cause> ofUnresolved(TreePath node, Diagnostic<?> error, SourceWithErrors file) {
        String name = ParsedSource.dotted(node.getLeaf());
        if (name.isEmpty() || name.contains(".")) {
            // A misspelt class before a dot is taken for a package too, but has a capital.
            boolean lacksPackage = error.getCode().equals("compiler.err.doesnt.exist")
                    && name.matches("[a-z]\\w*\\.[a-z][\\w.]*\\.[A-Z]\\w*");
            String packageName = lacksPackage ? name.substring(0, name.lastIndexOf('.')) : "";
            return ofMember(node).or(() -> ofAbsent(name, packageName));
        }
        return NewerJavaDetector.isJdkType(name)
                ? Optional.of(new Cause(Kind.NEWER_JAVA, name))
                : file.absentImports().stream()
                        .filter(SourceWithErrors::isAbsentUnnoticed)
                        .flatMap(each -> ofAbsent(each.name(), each.qualifier()).stream())
                        .findFirst();
    }

    /** The cause of a full name's absence, given the package that it was sought in, or empty if that is not known. */
    private Optional<Cause> ofAbsent(String name, String packageName) {
        if (root(name).equals("java") && NewerJavaDetector.isJdkType(ClassOutline.simpleName(name))) {
            return Optional.of(new Cause(Kind.NEWER_JAVA, ClassOutline.simpleName(name)));
        }
        Optional<WellKnownLibrary> library = WellKnownLibrary.of(name);
        if (library.isPresent()) {
            return library.filter(known -> known.whenAbsent != Kind.TEST_LIBRARY_IN_GAME || !visiblePackage.test(name))
                    .map(known -> new Cause(known.whenAbsent, known.title));
        }
        return packageName.isEmpty()
                        || ownRoots.contains(root(packageName))
                        || task.getElements().getPackageElement(packageName) != null
                ? Optional.empty()
                : Optional.of(new Cause(Kind.OTHER_LIBRARY, packageName));
    }

    private Optional<Cause> ofMember(TreePath node) {
        if (node.getLeaf() instanceof MemberSelectTree select) {
            return ofMember(new TreePath(node, select.getExpression()), select.getIdentifier());
        }
        return node.getLeaf() instanceof MemberReferenceTree reference
                ? ofMember(new TreePath(node, reference.getQualifierExpression()), reference.getName())
                : Optional.empty();
    }

    private Optional<Cause> ofMember(TreePath owner, CharSequence member) {
        return NewerJavaDetector.isJdkMember(member.toString())
                        && Trees.instance(task).getTypeMirror(owner) instanceof DeclaredType type
                        && type.asElement() instanceof TypeElement declared
                        && root(declared.getQualifiedName().toString()).equals("java")
                ? Optional.of(new Cause(Kind.NEWER_JAVA, member.toString()))
                : Optional.empty();
    }

    /** javac's words for a renamed {@code move} suggest making the world abstract, which would be no help. */
    private Optional<Cause> ofUnfinishedWorld(TreePath node) {
        if (!(node.getLeaf() instanceof ClassTree
                && Trees.instance(task).getElement(node) instanceof TypeElement type)) {
            return Optional.empty();
        }
        return task.getElements().getAllMembers(type).stream()
                .filter(member -> member.getModifiers().contains(Modifier.ABSTRACT)
                        && member.getEnclosingElement() instanceof TypeElement owner
                        && WorldClassFinder.PROVIDED_WORLDS.contains(
                                owner.getSimpleName().toString()))
                .findFirst()
                .map(member -> new Cause(
                        Kind.WORLD_METHOD_MISSING, member.getSimpleName().toString()));
    }

    /** The innermost node that spans just what an error does. */
    private static Optional<TreePath> nodeOf(Diagnostic<?> error, ParsedSource source) {
        return source.nodes()
                .filter(node -> {
                    Tree tree = node.getLeaf();
                    return source.end(tree) == error.getEndPosition() && source.start(tree) == error.getStartPosition();
                })
                .reduce((outer, inner) -> inner);
    }

    private static String root(String dottedName) {
        return dottedName.replaceFirst("\\..*", "");
    }

    private record Cause(Kind kind, String subject) {}
}
