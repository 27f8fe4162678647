package playmark.grader.sandbox.compile;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.util.JavacTask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.sandbox.compile.EditSite.Proposal;

/** Chooses the small edits that are likeliest to mend some suspect lines. */
final class EditProposer {
    private static final double STORED = 0.8;

    private EditProposer() {}

    private record Ranked(Proposal proposal, double score) {}

    /** The likeliest first. */
    static List<Proposal> propose(List<ParsedSource> sources, JavacTask task, EditWish wish) {
        List<EditSite> sites = sources.stream()
                .flatMap(source -> source.nodes().map(path -> new EditSite(source, path, task)))
                .filter(EditSite::isWritten)
                .toList();
        Map<Element, Double> constants = suspectConstants(sites, wish);
        var clues = new ForgottenCodeClues(sites, wish);
        List<Ranked> ranked = new ArrayList<>();
        for (EditSite site : sites) {
            double suspicion = suspicionOf(site, wish, constants);
            if (suspicion > 0) {
                proposalsAt(site, clues).forEach(each -> ranked.add(new Ranked(each, suspicion * each.chance())));
            }
        }
        return ranked.stream()
                .filter(each -> each.score > 0)
                .sorted(Comparator.comparingDouble(Ranked::score).reversed())
                .limit(wish.most())
                .map(Ranked::proposal)
                .toList();
    }

    private static List<Proposal> proposalsAt(EditSite site, ForgottenCodeClues clues) {
        List<Proposal> proposals = new ArrayList<>(ForgottenCodeEdits.of(site, clues));
        proposals.addAll(
                site.tree() instanceof ExpressionTree ? ExpressionEdits.of(site, clues) : StatementDeletions.of(site));
        return proposals;
    }

    /**
     * A static field is as suspect as the most suspect line that reads it, or the field that is made from it. One that
     * is a case's label has to stay a constant, and cannot be switched.
     */
    private static Map<Element, Double> suspectConstants(List<EditSite> sites, EditWish wish) {
        List<EditSite> reads = sites.stream()
                .filter(site -> site.tree() instanceof IdentifierTree || site.tree() instanceof MemberSelectTree)
                .filter(site -> site.element() instanceof VariableElement field
                        && field.getModifiers().contains(Modifier.STATIC))
                .toList();
        Map<Element, Double> constants = new HashMap<>();
        for (int depth = 0; depth < 2; depth++) {
            reads.forEach(read -> constants.merge(read.element(), suspicionOf(read, wish, constants), Math::max));
        }
        // What a constructor stores is used by the lines around it.
        Map<String, Double> inFile = new HashMap<>();
        wish.suspicion().forEach((line, suspicion) -> inFile.merge(line.file(), suspicion, Math::max));
        reads.stream()
                .filter(read -> read.isInConstruction() && suspicionOf(read, wish, constants) > 0)
                .forEach(read -> constants.merge(
                        read.element(),
                        STORED * inFile.getOrDefault(read.place().file(), 0.0),
                        Math::max));
        reads.stream()
                .filter(read -> read.parent().tree().getKind().name().contains("CASE"))
                .forEach(label -> {
                    if (label.element() instanceof VariableElement field && field.getConstantValue() != null) {
                        constants.remove(field);
                    }
                });
        return constants;
    }

    /** Only some lines of a statement are known to run, and a block runs when its first statement does. */
    private static double suspicionOf(EditSite site, EditWish wish, Map<Element, Double> constants) {
        if (site.isInStaticInitialiser()) {
            return site.initialisedField().map(constants::get).orElse(0.0);
        }
        if (site.tree() instanceof BlockTree block) {
            int last = (int) site.path().getCompilationUnit().getLineMap().getLineNumber(site.end() - 1);
            SourceLine first = site.place();
            Stream<SourceLine> lines = block.getStatements().isEmpty()
                    ? Stream.of(first, new SourceLine(first.file(), last, ""))
                    : block.getStatements().stream()
                            .map(site::child)
                            .filter(EditSite::isWritten)
                            .map(EditSite::place);
            return lines.mapToDouble(line -> wish.suspicion().getOrDefault(line, 0.0))
                    .max()
                    .orElse(0);
        }
        for (EditSite outer : site.outwards().toList()) {
            Double suspicion = wish.suspicion().get(outer.place());
            if (suspicion != null || outer.tree() instanceof StatementTree) {
                return suspicion == null ? 0 : suspicion;
            }
        }
        return 0;
    }
}
