package playmark.grader.sandbox.compile;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.trace.SourceLine;

/** One node of an analysed source, as a place for edits. */
record EditSite(ParsedSource source, TreePath path, JavacTask task) {
    /**
     * An edit, and the code that must be run in two versions for it to be switched on and off.
     *
     * @param from the offset at which that code begins, and {@code to} at which it ends
     * @param isStatement whether that code is a statement, or the gap before one, and not an expression
     * @param chance how often an edit of this kind is the right one, from 0 to 1
     */
    record Proposal(SmallEdit edit, int from, int to, boolean isStatement, double chance) {}

    Tree tree() {
        return path.getLeaf();
    }

    EditSite parent() {
        return new EditSite(source, path.getParentPath(), task);
    }

    EditSite child(Tree child) {
        return new EditSite(source, new TreePath(path, child), task);
    }

    /** This node and those that hold it, innermost first. */
    Stream<EditSite> outwards() {
        return Stream.iterate(this, site -> site.path.getParentPath() != null, EditSite::parent);
    }

    int start() {
        return source.start(tree());
    }

    int end() {
        return source.end(tree());
    }

    /** Not for what javac adds, such as a default constructor. */
    boolean isWritten() {
        return start() >= 0 && end() > start();
    }

    String text() {
        return source.text().substring(start(), end());
    }

    SourceLine place() {
        return new SourceLine(CompileError.fileName(source.path()), lineAt(start()), "");
    }

    @Nullable
    Element element() {
        return Trees.instance(task).getElement(path);
    }

    @Nullable
    TypeMirror type() {
        return Trees.instance(task).getTypeMirror(path);
    }

    boolean isOfType(@Nullable TypeMirror other) {
        TypeMirror own = type();
        return own != null && other != null && task.getTypes().isSameType(own, other);
    }

    /** The field whose initialiser this is part of, lambdas and anonymous classes aside. */
    Optional<VariableElement> initialisedField() {
        return outwards()
                .takeWhile(site -> !(site.tree() instanceof MethodTree))
                .filter(site -> site.tree() instanceof VariableTree)
                .map(EditSite::element)
                .filter(element -> element != null && element.getKind().isField())
                .map(VariableElement.class::cast)
                .findFirst();
    }

    boolean isInStaticInitialiser() {
        return initialisedField()
                .filter(field -> field.getModifiers().contains(Modifier.STATIC))
                .isPresent();
    }

    /** The variables that can be read here: fields of the innermost class, parameters, and locals that have a value. */
    List<VariableElement> variablesInScope() {
        List<VariableElement> variables = new ArrayList<>();
        for (EditSite site : outwards()
                .takeWhile(each -> !(each.tree() instanceof ClassTree))
                .toList()) {
            site.declared().stream()
                    .filter(variable -> variable instanceof VariableTree && source.end(variable) <= start())
                    .map(variable -> (VariableElement) site.child(variable).element())
                    .filter(Objects::nonNull)
                    .forEach(variables::add);
            // A lambda may not use a local that changes.
            if (site.tree() instanceof LambdaExpressionTree) {
                break;
            }
        }
        variables.addAll(ElementFilter.fieldsIn(ownMembers()));
        return variables;
    }

    private List<? extends Tree> declared() {
        Tree tree = tree();
        if (tree instanceof BlockTree block) {
            return block.getStatements().stream()
                    .filter(each -> each instanceof VariableTree local && local.getInitializer() != null)
                    .toList();
        }
        if (tree instanceof ForLoopTree loop) {
            return loop.getInitializer();
        }
        if (tree instanceof EnhancedForLoopTree loop) {
            return List.of(loop.getVariable());
        }
        if (tree instanceof LambdaExpressionTree lambda) {
            return lambda.getParameters();
        }
        return tree instanceof MethodTree method ? method.getParameters() : List.of();
    }

    /** Those of the innermost class that code here may name. */
    List<Element> ownMembers() {
        boolean noObject = isInStaticInitialiser()
                || outwards()
                        .anyMatch(site -> site.callsConstructor()
                                || (site.tree() instanceof MethodTree method
                                        && method.getModifiers().getFlags().contains(Modifier.STATIC)));
        return outwards()
                .filter(site -> site.tree() instanceof ClassTree)
                .limit(1)
                .flatMap(site -> membersOf(site.type()).stream())
                .filter(member -> !noObject || member.getModifiers().contains(Modifier.STATIC))
                .toList();
    }

    /** Whether this is a call of {@code this} or {@code super}, before which nothing may come. */
    boolean callsConstructor() {
        Tree tree = tree() instanceof ExpressionStatementTree statement ? statement.getExpression() : tree();
        return tree instanceof MethodInvocationTree call
                && ParsedSource.dotted(call.getMethodSelect()).matches("this|super");
    }

    /** The members of a type that can be reached from here, without those of {@code Object}. */
    List<Element> membersOf(@Nullable TypeMirror type) {
        if (!(type instanceof DeclaredType declared)) {
            return List.of();
        }
        Element here = outwards()
                .filter(site -> site.tree() instanceof ClassTree)
                .map(EditSite::element)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
        boolean own = here.equals(declared.asElement());
        return task.getElements().getAllMembers((TypeElement) declared.asElement()).stream()
                .filter(member -> !String.valueOf(member.getEnclosingElement()).equals(Object.class.getName()))
                .filter(member -> own
                        || member.getModifiers().contains(Modifier.PUBLIC)
                        || (!member.getModifiers().contains(Modifier.PRIVATE)
                                && task.getElements()
                                        .getPackageOf(member)
                                        .equals(task.getElements().getPackageOf(here))))
                .map(Element.class::cast)
                .toList();
    }

    /** Replaces a stretch of this node. An expression that stands as a statement is switched as one. */
    Proposal replacing(int start, int end, String replacement, double chance) {
        EditSite whole = parent().tree() instanceof ExpressionStatementTree ? parent() : this;
        return new Proposal(
                edit(start, end, replacement),
                whole.start(),
                whole.end(),
                whole.tree() instanceof StatementTree,
                chance);
    }

    Proposal replacedBy(String replacement, double chance) {
        return replacing(start(), end(), replacement, chance);
    }

    Proposal inserting(int offset, String statement, double chance) {
        return new Proposal(edit(offset, offset, " " + statement), offset, offset, true, chance);
    }

    private SmallEdit edit(int start, int end, String replacement) {
        return new SmallEdit(source.path(), lineAt(start), start, end, replacement, isInStaticInitialiser());
    }

    private int lineAt(int offset) {
        return (int) path.getCompilationUnit().getLineMap().getLineNumber(offset);
    }

    /** Of an expression. Not a label, a name that is assigned to or called, a lambda's whole body if that may be void, or a pattern. */
    boolean canBeSwitched() {
        Tree tree = tree();
        Tree parent = parent().tree();
        boolean mayBeVoid = tree instanceof MethodInvocationTree
                || tree instanceof UnaryTree
                || tree instanceof CompoundAssignmentTree;
        boolean onlyNames = (parent instanceof AssignmentTree assignment
                        && assignment.getVariable().equals(tree))
                || (parent instanceof CompoundAssignmentTree compound
                        && compound.getVariable().equals(tree))
                || (parent instanceof MethodInvocationTree call
                        && call.getMethodSelect().equals(tree))
                || parent.getKind().name().matches("(PRE|POST)FIX.*|CASE|CONSTANT_CASE_LABEL");
        return !onlyNames
                && !(mayBeVoid && parent instanceof LambdaExpressionTree && !isOfKind(TypeKind.BOOLEAN))
                && !(parent instanceof ExpressionStatementTree
                        && parent().parent().tree() instanceof ForLoopTree)
                && !(parent instanceof VariableTree
                        && tree instanceof NewClassTree
                        && parent().element() instanceof VariableElement field
                        && field.getKind() == ElementKind.ENUM_CONSTANT)
                && outwards().noneMatch(outer -> outer.tree() instanceof AnnotationTree)
                && !text().matches("(?s).*(instanceof\\s+\\S+\\s+\\w|//).*");
    }

    boolean isOfKind(TypeKind kind) {
        TypeMirror own = type();
        return own != null && own.getKind() == kind;
    }

    boolean isSubtype(TypeMirror type, Class<?> of) {
        Types types = task.getTypes();
        return type.getKind() == TypeKind.DECLARED
                && types.isSubtype(
                        types.erasure(type),
                        types.erasure(
                                task.getElements().getTypeElement(of.getName()).asType()));
    }

    /** Whether this is in a constructor, or gives a field of an object its first value. */
    boolean isInConstruction() {
        return !isInStaticInitialiser()
                && (initialisedField().isPresent()
                        || outwards()
                                .anyMatch(site ->
                                        site.tree() instanceof MethodTree method && method.getReturnType() == null));
    }
}
