package playmark.grader.assignment;

import java.util.Collection;
import java.util.List;
import playmark.grader.base.read.YamlNode;

/**
 * What an audit holds a suite to.
 *
 * @param killRate the share of all mutants, excused or not, that the suite must kill
 * @param orderRules the rules whose points a tolerated order may lose
 */
public record AuditSettings(double killRate, List<String> orderRules) {
    static final AuditSettings DEFAULT = new AuditSettings(0.9, List.of());

    static AuditSettings read(YamlNode node, Collection<String> rules) {
        node.allowKeys("killRate", "orderRules");
        double rate = node.find("killRate").map(YamlNode::amount).orElse(DEFAULT.killRate());
        if (rate > 1) {
            throw node.get("killRate").problem("'killRate' must be at most 1, such as 0.9 for 90%");
        }
        return new AuditSettings(rate, AssignmentReader.ruleIds(node.itemsOf("orderRules"), rules));
    }
}
