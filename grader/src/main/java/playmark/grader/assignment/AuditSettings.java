package playmark.grader.assignment;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import playmark.grader.base.read.YamlNode;

/**
 * What an audit holds a suite to. A limit that the file does not set is infinite, and its figure is only reported.
 *
 * @param killRate the share of all mutants, excused or not, that the suite must kill
 * @param orderRules the rules whose points a tolerated order may lose
 * @param pairRate mending one of two mistakes must lower the score in less than this share of pairs
 */
public record AuditSettings(double killRate, List<String> orderRules, SpillLimits spill, double pairRate) {
    private static final double NO_LIMIT = Double.POSITIVE_INFINITY;
    static final AuditSettings DEFAULT =
            new AuditSettings(0.9, List.of(), new SpillLimits(NO_LIMIT, NO_LIMIT, NO_LIMIT), NO_LIMIT);

    /** The most points that may be lost outside the broken rules: for a slip in a figure, the median mistake, and any mistake. */
    public record SpillLimits(double slip, double median, double mistake) {}

    static AuditSettings read(YamlNode node, Collection<String> rules) {
        node.allowKeys("killRate", "orderRules", "spill", "pairRate");
        SpillLimits spill = node.find("spill")
                .map(limits -> limits.allowKeys("slip", "median", "mistake"))
                .map(limits ->
                        new SpillLimits(limit(limits, "slip"), limit(limits, "median"), limit(limits, "mistake")))
                .orElse(DEFAULT.spill());
        return new AuditSettings(
                share(node, "killRate").orElse(DEFAULT.killRate()),
                AssignmentReader.ruleIds(node.itemsOf("orderRules"), rules),
                spill,
                share(node, "pairRate").orElse(NO_LIMIT));
    }

    private static double limit(YamlNode limits, String key) {
        return limits.find(key).map(YamlNode::amount).orElse(NO_LIMIT);
    }

    private static Optional<Double> share(YamlNode node, String key) {
        Optional<Double> share = node.find(key).map(YamlNode::amount);
        if (share.orElse(0.0) > 1) {
            throw node.get(key).problem("'" + key + "' must be at most 1, such as 0.9 for 90%");
        }
        return share;
    }
}
