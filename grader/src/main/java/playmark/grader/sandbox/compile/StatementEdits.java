package playmark.grader.sandbox.compile;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import playmark.grader.sandbox.compile.EditSite.Proposal;
import playmark.skeleton.GameWorld;
import playmark.skeleton.Sound;

/** The small edits of a statement or block: a statement left out, or a forgotten one put in. */
final class StatementEdits {
    private static final int MOST_NUMBERS = 3;

    private StatementEdits() {}

    /** Whatever gives a variable its first value must stay, and so must a method's last {@code return}. */
    static List<Proposal> deleting(EditSite site) {
        Tree tree = site.tree();
        boolean mayGo = switch (tree.getKind()) {
            case EXPRESSION_STATEMENT -> !site.callsConstructor() && !initialises(site);
            case RETURN, BREAK, CONTINUE ->
                site.outwards()
                        .skip(1)
                        .limit(2)
                        .anyMatch(outer -> outer.tree() instanceof IfTree choice && choice.getElseStatement() == null);
            case IF ->
                ((IfTree) tree).getElseStatement() == null && !site.text().contains("instanceof");
            default -> false;
        };
        boolean inList =
                site.parent().tree() instanceof BlockTree || site.parent().tree() instanceof CaseTree;
        return mayGo && !(site.parent().tree() instanceof ForLoopTree)
                ? List.of(site.replacedBy(inList && !isArrowCase(site.parent()) ? "" : "{}", 0.7))
                : List.of();
    }

    private static boolean isArrowCase(EditSite site) {
        return site.tree() instanceof CaseTree option && option.getCaseKind() == CaseTree.CaseKind.RULE;
    }

    private static boolean initialises(EditSite statement) {
        EditSite expression = statement.child(((ExpressionStatementTree) statement.tree()).getExpression());
        if (!(expression.tree() instanceof AssignmentTree assignment)) {
            return false;
        }
        Element target = expression.child(assignment.getVariable()).element();
        return target != null
                && (target.getModifiers().contains(Modifier.FINAL)
                        || (target.getKind() == ElementKind.LOCAL_VARIABLE
                                && !statement.variablesInScope().contains(target)));
    }

    /** Puts a statement at the end of a block, before any jump out of it. */
    static List<Proposal> inserting(EditSite block, EditWish wish, List<VariableElement> sounds) {
        List<EditSite> statements = ((BlockTree) block.tree())
                .getStatements().stream()
                        .map(block::child)
                        .filter(EditSite::isWritten)
                        .toList();
        List<EditSite> leading = statements.stream()
                .takeWhile(each -> !each.tree().getKind().name().matches("RETURN|BREAK|CONTINUE|THROW|YIELD"))
                .toList();
        int offset = leading.isEmpty()
                ? block.start() + 1
                : leading.get(leading.size() - 1).end();
        boolean onlyAnswers =
                leading.isEmpty() && !statements.isEmpty() && block.parent().tree() instanceof MethodTree;
        if (onlyAnswers || block.source().text().charAt(block.start()) != '{') {
            return List.of();
        }
        List<Proposal> proposals = new ArrayList<>();
        EditSite scope = leading.isEmpty() ? block : leading.get(leading.size() - 1);
        receivers(scope)
                .forEach((prefix, members) -> ElementFilter.methodsIn(members).stream()
                        .filter(method -> method.getReturnType().getKind() == TypeKind.VOID
                                && method.getThrownTypes().isEmpty())
                        .filter(method -> block.outwards()
                                .noneMatch(
                                        outer -> outer.tree() instanceof MethodTree && method.equals(outer.element())))
                        .forEach(method -> arguments(method, wish, sounds)
                                .forEach(argument -> proposals.add(block.inserting(
                                        offset,
                                        prefix + method.getSimpleName() + "(" + argument + ");",
                                        (argument.contains(".") ? 0.9 : 0.5) * (prefix.isEmpty() ? 1 : 0.9))))));
        for (VariableElement field : ElementFilter.fieldsIn(scope.ownMembers())) {
            TypeKind kind = field.asType().getKind();
            List<String> changes = kind == TypeKind.BOOLEAN
                    ? List.of(" = true;", " = false;")
                    : kind.isPrimitive()
                            ? List.of(" = 0;", "--;", "++;")
                            : kind == TypeKind.DECLARED ? List.of(" = null;") : List.of();
            changes.stream()
                    .filter(unused -> !field.getModifiers().contains(Modifier.FINAL))
                    .forEach(change -> proposals.add(block.inserting(offset, field.getSimpleName() + change, 0.3)));
        }
        boolean inVoidMethod = block.outwards()
                .filter(outer -> outer.tree() instanceof MethodTree || outer.tree() instanceof LambdaExpressionTree)
                .limit(1)
                .anyMatch(outer -> outer.tree() instanceof MethodTree method
                        && String.valueOf(method.getReturnType()).equals("void"));
        if (inVoidMethod && block.parent().tree() instanceof IfTree && leading.size() == statements.size()) {
            proposals.add(block.inserting(offset, "return;", 0.6));
        }
        return proposals;
    }

    /** The object itself, the objects that it holds, and its world, each with the text that comes before a call. */
    private static Map<String, List<Element>> receivers(EditSite site) {
        Map<String, List<Element>> receivers = new LinkedHashMap<>(Map.of("", site.ownMembers()));
        for (VariableElement variable : site.variablesInScope()) {
            if (!variable.getModifiers().contains(Modifier.STATIC)
                    && !variable.asType().toString().startsWith("java.")) {
                receivers.put(variable.getSimpleName() + ".", site.membersOf(variable.asType()));
            }
        }
        TypeMirror world = site.task()
                .getElements()
                .getTypeElement(GameWorld.class.getName())
                .asType();
        ElementFilter.methodsIn(site.ownMembers()).stream()
                .filter(getter -> getter.getParameters().isEmpty()
                        && site.task().getTypes().isSubtype(getter.getReturnType(), world))
                .forEach(getter ->
                        receivers.put(getter.getSimpleName() + "().", site.membersOf(getter.getReturnType())));
        return receivers;
    }

    private static Stream<String> arguments(ExecutableElement method, EditWish wish, List<VariableElement> sounds) {
        if (method.getParameters().size() != 1) {
            return method.getParameters().isEmpty() && !method.getSimpleName().contentEquals("cleanUp")
                    ? Stream.of("")
                    : Stream.empty();
        }
        TypeMirror type = method.getParameters().get(0).asType();
        if (type.getKind() == TypeKind.BOOLEAN) {
            return Stream.of("true", "false");
        }
        if (method.getSimpleName().contentEquals("increaseScore")) {
            return wish.numbers().stream().limit(MOST_NUMBERS).map(number -> Long.toString(number.longValue()));
        }
        return sounds.stream()
                .filter(sound -> type.toString().equals(Sound.class.getName())
                        || type.toString().equals(sound.asType().toString()))
                .map(sound -> sound.asType() + "." + sound.getSimpleName());
    }
}
