package playmark.grader.sandbox.compile;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;
import playmark.grader.sandbox.compile.EditSite.Proposal;

/** The small edits of one expression: another number, operator, constant, variable or method, or a part left out. */
final class ExpressionEdits {
    private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");
    private static final Map<String, String> OPPOSITES = Map.of(
            "+", "-", "-", "+", "*", "/", "/", "*", "&&", "||", "||", "&&", "==", "!=", "!=", "==", "++", "--", "--",
            "++");
    private static final Pattern OPERATOR = Pattern.compile("[-+*/%<>=!&|^]+");
    private static final Pattern WIDTH = Pattern.compile("(?<=%)0?\\d");
    private static final int MOST_SIBLINGS = 12;
    private static final int MOST_LOOKALIKES = 4;

    private final EditSite site;
    private final ForgottenCodeClues clues;
    private final List<Double> numbers;
    private final List<Proposal> proposals = new ArrayList<>();

    private ExpressionEdits(EditSite site, ForgottenCodeClues clues) {
        this.site = site;
        this.clues = clues;
        this.numbers = clues.numbers();
    }

    static List<Proposal> of(EditSite site, ForgottenCodeClues clues) {
        var edits = new ExpressionEdits(site, clues);
        if (site.canBeSwitched()) {
            edits.propose();
        }
        return edits.proposals;
    }

    private void propose() {
        Tree tree = site.tree();
        if (tree instanceof LiteralTree literal) {
            literal(literal.getValue());
        } else if (tree instanceof BinaryTree binary) {
            binary(site.child(binary.getLeftOperand()), site.child(binary.getRightOperand()));
        } else if (tree instanceof CompoundAssignmentTree update) {
            operator(
                    site.child(update.getVariable()).end(),
                    site.child(update.getExpression()).start(),
                    sign -> Stream.concat(Stream.ofNullable(OPPOSITES.get(sign.replace("=", ""))), Stream.of(""))
                            .map(other -> other + "=")
                            .toList());
        } else if (tree instanceof AssignmentTree assignment) {
            assignment(site.child(assignment.getVariable()), site.child(assignment.getExpression()));
        } else if (tree instanceof TypeCastTree cast) {
            EditSite value = site.child(cast.getExpression());
            if (site.isOfKind(TypeKind.INT) && value.isOfKind(TypeKind.DOUBLE)) {
                proposals.add(site.replacing(value.start(), value.end(), "Math.round(" + value.text() + ")", 0.7));
            }
        } else if (tree instanceof UnaryTree unary) {
            unary(site.child(unary.getExpression()));
        } else if (tree instanceof ConditionalExpressionTree choice) {
            swap(site.child(choice.getTrueExpression()), site.child(choice.getFalseExpression()));
        } else if (tree instanceof MethodInvocationTree call) {
            call(call);
        } else if (tree instanceof NewClassTree creation) {
            swapArguments(creation.getArguments());
        } else if (site.element() instanceof VariableElement variable) {
            variable(variable);
        }
    }

    private void literal(@Nullable Object value) {
        if (value instanceof Boolean truth
                && !(site.parent().parent().tree() instanceof WhileLoopTree
                        || site.parent().parent().tree() instanceof DoWhileLoopTree)) {
            add(Boolean.toString(!truth), 0.9);
        } else if (value instanceof Number number) {
            double now = number.doubleValue();
            boolean whole = value instanceof Integer || value instanceof Long;
            Map<Double, Double> chances = new LinkedHashMap<>();
            numbers.forEach(wanted ->
                    chances.put(wanted, now > 2 || site.initialisedField().isPresent() ? 1 : 0.5));

            Stream.of(now + 1, now - 1).forEach(near -> chances.putIfAbsent(near, 0.8));
            Stream.of(0.0, -now, 2 * now, now / 2).forEach(far -> chances.putIfAbsent(far, 0.4));
            // A number that the handout gives is probably right, and the slip is in how it is used.
            double doubt = numbers.contains(now) ? 0.6 : 1;
            chances.forEach((other, chance) -> {
                if (other != now && (!whole || (other == Math.rint(other) && Math.abs(other) < Integer.MAX_VALUE))) {
                    String digits =
                            whole ? Long.toString(other.longValue()) : other + (value instanceof Float ? "f" : "");
                    add(other < 0 ? "(" + digits + ")" : digits, doubt * chance);
                }
            });
            if (site.parent().tree() instanceof MethodInvocationTree && !site.isInStaticInitialiser()) {
                site.variablesInScope().stream()
                        .filter(other -> other.asType().getKind() == (whole ? TypeKind.INT : TypeKind.DOUBLE))
                        .limit(MOST_LOOKALIKES)
                        .forEach(other -> add(other.getSimpleName().toString(), 0.4));
            }
        } else if (value instanceof String) {
            WIDTH.matcher(site.text()).results().forEach(width -> {
                int digit = Integer.parseInt(width.group());
                String zero = width.group().length() > 1 ? "0" : "";
                Stream.of(zero + (digit + 1), zero + (digit - 1), (zero.isEmpty() ? "0" : "") + digit)
                        .forEach(other -> proposals.add(
                                site.replacing(site.start() + width.start(), site.start() + width.end(), other, 0.6)));
            });
        }
    }

    private void assignment(EditSite target, EditSite value) {
        Element variable = target.element();
        boolean hasValue = variable instanceof VariableElement held
                && !held.getModifiers().contains(Modifier.FINAL)
                && site.variablesInScope().contains(held);
        if (hasValue && !(value.tree() instanceof LiteralTree)) {
            boolean isNumber = site.isOfKind(TypeKind.INT) || site.isOfKind(TypeKind.DOUBLE);
            operator(
                    target.end(),
                    value.start(),
                    sign -> isBoolean() ? List.of("|=", "&=") : isNumber ? List.of("+=") : List.of());
        }
    }

    private void binary(EditSite left, EditSite right) {
        TypeMirror operand = left.type();
        boolean ordered = String.valueOf(operand)
                .matches("byte|short|char|int|long|float|double|java.lang.(Integer|Long|Double)");
        if (!isBoolean() && !ordered) {
            return;
        }
        operator(
                left.end(),
                right.start(),
                sign -> ordered && COMPARISONS.contains(sign)
                        ? COMPARISONS
                        : Stream.ofNullable(OPPOSITES.get(sign)).toList());
        Stream.of(left, right).filter(side -> side.isOfType(site.type())).forEach(side -> add(side.text(), 0.6));
        if (site.tree().getKind() == Tree.Kind.MINUS) {
            swap(left, right);
        }
        if (site.tree().getKind() == Tree.Kind.CONDITIONAL_OR
                && left.tree() instanceof BinaryTree both
                && both.getKind() == Tree.Kind.CONDITIONAL_AND) {
            int start = left.child(both.getRightOperand()).start();
            proposals.add(site.replacing(
                    start, site.end(), "(" + site.source().text().substring(start, site.end()) + ")", 0.9));
        }
    }

    private void operator(int from, int to, Function<String, List<String>> others) {
        Matcher sign = OPERATOR.matcher(site.source().text()).region(from, to);
        if (sign.find()) {
            others.apply(sign.group()).stream()
                    .filter(other -> !other.equals(sign.group()))
                    .forEach(other -> proposals.add(site.replacing(
                            sign.start(),
                            sign.end(),
                            other,
                            other.charAt(0) == sign.group().charAt(0) || !COMPARISONS.contains(other) ? 0.9 : 0.7)));
        }
    }

    private void unary(EditSite operand) {
        if (site.tree().getKind().name().contains("FIX")) {
            boolean before = operand.start() > site.start();
            operator(
                    before ? site.start() : operand.end(),
                    before ? operand.start() : site.end(),
                    sign -> Stream.ofNullable(OPPOSITES.get(sign)).toList());
        } else {
            add(operand.text(), 0.8);
        }
    }

    private void call(MethodInvocationTree call) {
        if (site.callsConstructor()) {
            return;
        }
        swapArguments(call.getArguments());
        negate();
        if (!(site.parent().tree() instanceof ExpressionStatementTree)) {
            offByOne();
            call.getArguments().stream()
                    .map(site::child)
                    .filter(argument -> argument.isOfType(site.type()))
                    .forEach(argument -> add(
                            argument.tree() instanceof BinaryTree ? "(" + argument.text() + ")" : argument.text(),
                            0.4));
        }
        EditSite name = site.child(call.getMethodSelect());
        if (name.element() instanceof ExecutableElement method) {
            List<Element> members = call.getMethodSelect() instanceof MemberSelectTree select
                    ? site.membersOf(name.child(select.getExpression()).type())
                    : site.ownMembers();
            lookalikes(
                            method,
                            ElementFilter.methodsIn(members).stream()
                                    .filter(other -> other.asType()
                                            .toString()
                                            .equals(method.asType().toString())))
                    .forEach(other -> proposals.add(site.replacing(
                            name.end() - method.getSimpleName().length(), name.end(), other, chanceOfName(other))));
        }
    }

    private void variable(VariableElement variable) {
        String name = variable.getSimpleName().toString();
        if (isEnumConstant(variable)) {
            Element type = Objects.requireNonNull(variable.getEnclosingElement());
            String prefix = site.tree() instanceof IdentifierTree ? type + "." : "";
            type.getEnclosedElements().stream()
                    .filter(other -> isEnumConstant(other) && !other.equals(variable))
                    .limit(MOST_SIBLINGS)
                    .forEach(other -> proposals.add(site.replacing(
                            site.end() - name.length(),
                            site.end(),
                            prefix + other.getSimpleName(),
                            chanceOfName(other.getSimpleName().toString()))));
        } else if (!name.matches("this|super|class")) {
            negate();
            offByOne();
            Stream<VariableElement> others = site.tree() instanceof MemberSelectTree select
                    ? ElementFilter.fieldsIn(
                            site.membersOf(site.child(select.getExpression()).type()))
                            .stream()
                    : site.variablesInScope().stream();
            lookalikes(variable, others.filter(other -> site.isOfType(other.asType())))
                    .forEach(other -> proposals.add(
                            site.replacing(site.end() - name.length(), site.end(), other, chanceOfName(other))));
        }
    }

    /** The names of the others that are most like one's own, such as {@code getY} for {@code getX}. */
    private Stream<String> lookalikes(Element own, Stream<? extends Element> others) {
        String name = own.getSimpleName().toString();
        return others.filter(other -> site.tree() instanceof IdentifierTree
                        || !own.getModifiers().contains(Modifier.STATIC)
                        || other.getModifiers().contains(Modifier.STATIC))
                .map(other -> other.getSimpleName().toString())
                .filter(other -> !other.equals(name))
                .distinct()
                .sorted(Comparator.comparingLong((String other) -> Math.abs(other.length() - name.length())
                                + other.chars()
                                        .filter(letter -> name.indexOf(letter) < 0)
                                        .count())
                        .thenComparing(Comparator.naturalOrder()))
                .limit(MOST_LOOKALIKES);
    }

    /** A slip for another name often leaves the right one unused. */
    private double chanceOfName(String other) {
        return clues.isUsed(other) ? 0.55 : 0.8;
    }

    private void negate() {
        if (isBoolean()
                && !(site.parent().tree() instanceof ExpressionStatementTree
                        || site.parent().tree() instanceof UnaryTree)) {
            add("!" + site.text(), 0.6);
        }
    }

    private void offByOne() {
        TypeMirror type = site.type();
        if (type != null
                && type.toString().matches("int|java.lang.Integer")
                && !(site.parent().tree() instanceof BinaryTree)
                && !site.isInStaticInitialiser()) {
            add(site.text() + " - 1", 0.45);
            add(site.text() + " + 1", 0.4);
        }
    }

    private void swapArguments(List<? extends ExpressionTree> arguments) {
        for (int i = 1; i < arguments.size(); i++) {
            swap(site.child(arguments.get(i - 1)), site.child(arguments.get(i)));
        }
    }

    private void swap(EditSite one, EditSite next) {
        if (one.isOfType(next.type())) {
            String between = site.source().text().substring(one.end(), next.start());
            proposals.add(site.replacing(one.start(), next.end(), next.text() + between + one.text(), 0.6));
        }
    }

    private boolean isBoolean() {
        return site.isOfKind(TypeKind.BOOLEAN);
    }

    private static boolean isEnumConstant(@Nullable Element element) {
        return element != null && element.getKind() == ElementKind.ENUM_CONSTANT;
    }

    private void add(String replacement, double chance) {
        proposals.add(site.replacedBy(replacement, chance));
    }
}
