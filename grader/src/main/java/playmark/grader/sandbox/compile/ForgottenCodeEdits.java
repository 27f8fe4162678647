package playmark.grader.sandbox.compile;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import playmark.grader.sandbox.compile.EditSite.Proposal;
import playmark.skeleton.GameWorld;

/** The small edits that put in what was left out: a statement, a part of a condition, or a limit on a number. */
final class ForgottenCodeEdits {
    private static final double CALL = 0.45;
    private static final double CONDITION = 0.35;
    private static final double LIMIT = 0.45;

    private final EditSite site;
    private final ForgottenCodeClues clues;
    private final List<Proposal> proposals = new ArrayList<>();

    /** A test that can be made here, both ways round. */
    private record Question(String yes, String no, double weight) {}

    private ForgottenCodeEdits(EditSite site, ForgottenCodeClues clues) {
        this.site = site;
        this.clues = clues;
    }

    static List<Proposal> of(EditSite site, ForgottenCodeClues clues) {
        var edits = new ForgottenCodeEdits(site, clues);
        if (site.tree() instanceof BlockTree block) {
            edits.statements(block);
        } else if (site.tree() instanceof ExpressionTree && site.canBeSwitched() && !site.isInStaticInitialiser()) {
            edits.conditionParts();
            edits.limits();
        }
        return edits.proposals;
    }

    /** A statement goes at the end of a block, before any jump out of it. A likely call, or a way out of a method, also goes at the start. */
    private void statements(BlockTree block) {
        List<EditSite> statements = block.getStatements().stream()
                .map(site::child)
                .filter(EditSite::isWritten)
                .toList();
        List<EditSite> leading = statements.stream()
                .takeWhile(each -> !each.tree().getKind().name().matches("RETURN|BREAK|CONTINUE|THROW|YIELD"))
                .toList();
        boolean isBody = site.parent().tree() instanceof MethodTree;
        if (site.source().text().charAt(site.start()) != '{') {
            return;
        }
        EditSite scope = leading.isEmpty() ? site : leading.get(leading.size() - 1);
        int end = leading.isEmpty() ? site.start() + 1 : scope.end();
        if (!(isBody && leading.isEmpty() && !statements.isEmpty())) {
            addCalls(scope, end, 0);
            addFieldChanges(scope, end);
        }
        if (!statements.isEmpty()
                && (isBody || !leading.isEmpty())
                && !statements.get(0).callsConstructor()) {
            addCalls(site, site.start() + 1, 1);
        }
        if (isInVoidMethod() && site.parent().tree() instanceof IfTree && leading.size() == statements.size()) {
            insert(end, "return;", 0.6);
        }
        if (isInVoidMethod() && isBody && !statements.isEmpty()) {
            questions(site)
                    .forEach(question -> Stream.of(question.yes, question.no)
                            .forEach(test -> insert(
                                    site.start() + 1, "if (" + test + ") return;", 0.7 * CONDITION * question.weight)));
        }
    }

    /** Only of methods that weigh more than the least. Of two places that would do, the later comes first. */
    private void addCalls(EditSite scope, int offset, double least) {
        double chance = least == 0 ? CALL : 0.95 * CALL;
        receivers(scope)
                .forEach((prefix, members) -> actionsAmong(members, least)
                        .forEach(method -> clues.argumentsFor(method, site)
                                .forEach(argument -> insert(
                                        offset,
                                        prefix + method.getSimpleName() + "(" + argument + ");",
                                        chance * clues.weightOf(method)))));
        for (VariableElement variable : scope.variablesInScope()) {
            if (variable.asType() instanceof DeclaredType type && isCollection(variable)) {
                insert(offset, variable.getSimpleName() + ".clear();", (1 - least) * chance);
                type.getTypeArguments().stream()
                        .flatMap(held -> actionsAmong(scope.membersOf(held), least))
                        .filter(method -> method.getParameters().isEmpty())
                        .forEach(method -> insert(
                                offset,
                                "for (var eachOne : " + variable.getSimpleName() + ") eachOne." + method.getSimpleName()
                                        + "();",
                                0.8 * chance * clues.weightOf(method)));
            }
        }
    }

    /** A field that the method already uses is the likelier to have been forgotten. */
    private void addFieldChanges(EditSite scope, int offset) {
        String method = site.outwards()
                .filter(outer -> outer.tree() instanceof MethodTree)
                .limit(1)
                .map(EditSite::text)
                .collect(Collectors.joining());
        for (VariableElement field : ElementFilter.fieldsIn(scope.ownMembers())) {
            TypeKind kind = field.asType().getKind();
            Map<String, Double> changes = new TreeMap<>(
                    kind == TypeKind.BOOLEAN
                            ? Map.of(" = true;", 0.45, " = false;", 0.45)
                            : kind.isPrimitive()
                                    ? Map.of(" = 0;", 0.55, "--;", 0.3, "++;", 0.3)
                                    : Map.of(" = null;", 0.35));
            if (!field.getModifiers().contains(Modifier.FINAL)) {
                double nearness = method.contains(field.getSimpleName()) ? 1.3 : 1;
                changes.forEach((change, chance) -> insert(offset, field.getSimpleName() + change, nearness * chance));
            }
        }
    }

    private void conditionParts() {
        Tree parent = site.parent().tree();
        boolean isWhole = parent instanceof ReturnTree
                || parent instanceof LambdaExpressionTree
                || parent instanceof ConditionalExpressionTree
                || (parent instanceof ParenthesizedTree
                        && site.parent().parent().tree() instanceof StatementTree);
        if (isWhole && site.isOfKind(TypeKind.BOOLEAN) && !(site.tree() instanceof LiteralTree)) {
            boolean loose = site.tree().getKind() == Tree.Kind.CONDITIONAL_OR
                    || site.tree() instanceof ConditionalExpressionTree;
            String old = loose ? "(" + site.text() + ")" : site.text();
            questions(site)
                    .filter(question -> !site.text().contains(question.yes))
                    .forEach(question -> Stream.of(question.yes, question.no).forEach(test -> {
                        proposals.add(site.replacedBy(test + " && " + old, CONDITION * question.weight));
                        proposals.add(site.replacedBy(old + " || " + test, 0.85 * CONDITION * question.weight));
                    }));
        }
    }

    private void limits() {
        if (!site.isOfKind(TypeKind.INT) && !site.isOfKind(TypeKind.DOUBLE)) {
            return;
        }
        Tree tree = site.tree();
        if (site.parent().tree() instanceof ExpressionStatementTree) {
            String change = site.text();
            Tree changed = tree instanceof CompoundAssignmentTree update
                    ? update.getVariable()
                    : tree instanceof UnaryTree step ? step.getExpression() : null;
            if (changed != null) {
                String name = site.child(changed).text();
                limited(name)
                        .forEach(limit -> proposals.add(
                                site.parent().replacedBy("{ " + change + "; " + name + " = " + limit + "; }", LIMIT)));
            }
        } else if (!(site.parent().tree() instanceof BinaryTree || site.parent().tree() instanceof ParenthesizedTree)
                && (tree.getKind() == Tree.Kind.PLUS
                        || tree.getKind() == Tree.Kind.MINUS
                        || site.text().startsWith("Math."))) {
            limited(site.text()).forEach(limit -> proposals.add(site.replacedBy(limit, LIMIT)));
        }
    }

    private Stream<String> limited(String value) {
        return Stream.concat(
                Stream.of("Math.max(0, " + value + ")"),
                clues.wholeNumbers()
                        .flatMap(number -> Stream.of(
                                "Math.min(" + number + ", " + value + ")",
                                "Math.max(-" + number + ", " + value + ")")));
    }

    private Stream<Question> questions(EditSite scope) {
        List<Question> questions = new ArrayList<>();
        for (VariableElement variable : scope.variablesInScope()) {
            String name = variable.getSimpleName().toString();
            if (variable.asType().getKind() == TypeKind.BOOLEAN) {
                questions.add(new Question(name, "!" + name, 1.2 * clues.weightOf(variable)));
            } else if (isCollection(variable)) {
                questions.add(new Question(name + ".isEmpty()", "!" + name + ".isEmpty()", 0.8));
            } else if (variable.getKind().isField() && !variable.getModifiers().contains(Modifier.FINAL)) {
                String nothing = variable.asType().getKind().isPrimitive() ? "0" : "null";
                questions.add(new Question(name + " == " + nothing, name + " != " + nothing, 0.9));
            }
        }
        receivers(scope)
                .forEach((prefix, members) -> ElementFilter.methodsIn(members).stream()
                        .filter(method -> method.getReturnType().getKind() == TypeKind.BOOLEAN
                                && method.getParameters().isEmpty()
                                && isCallable(method))
                        .forEach(method -> {
                            String call = prefix + method.getSimpleName() + "()";
                            questions.add(new Question(
                                    call, "!" + call, (prefix.isEmpty() ? 1.2 : 1) * clues.weightOf(method)));
                        }));
        return questions.stream();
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
        ElementFilter.methodsIn(site.ownMembers()).stream()
                .filter(getter ->
                        getter.getParameters().isEmpty() && site.isSubtype(getter.getReturnType(), GameWorld.class))
                .forEach(getter ->
                        receivers.put(getter.getSimpleName() + "().", site.membersOf(getter.getReturnType())));
        return receivers;
    }

    private Stream<ExecutableElement> actionsAmong(List<Element> members, double least) {
        return ElementFilter.methodsIn(members).stream()
                .filter(method -> method.getReturnType().getKind() == TypeKind.VOID
                        && isCallable(method)
                        && clues.weightOf(method) > least);
    }

    private boolean isCallable(ExecutableElement method) {
        return method.getThrownTypes().isEmpty()
                && site.outwards()
                        .noneMatch(outer -> outer.tree() instanceof MethodTree && method.equals(outer.element()));
    }

    private boolean isCollection(VariableElement variable) {
        return !variable.getModifiers().contains(Modifier.STATIC)
                && site.isSubtype(variable.asType(), Collection.class);
    }

    private boolean isInVoidMethod() {
        return site.outwards()
                .filter(outer -> outer.tree() instanceof MethodTree || outer.tree() instanceof LambdaExpressionTree)
                .limit(1)
                .anyMatch(outer -> outer.tree() instanceof MethodTree method
                        && String.valueOf(method.getReturnType()).equals("void"));
    }

    private void insert(int offset, String statement, double chance) {
        proposals.add(site.inserting(offset, statement, chance));
    }
}
