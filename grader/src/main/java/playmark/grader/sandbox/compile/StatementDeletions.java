package playmark.grader.sandbox.compile;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import playmark.grader.sandbox.compile.EditSite.Proposal;

/** The small edit that leaves a statement out. */
final class StatementDeletions {

    private StatementDeletions() {}

    /** Whatever gives a variable its first value must stay, and so must a method's last {@code return}. */
    static List<Proposal> of(EditSite site) {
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
}
