package playmark.grader.authoring.audit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;

/** One list in a reference's {@code survivors.yaml}, of what is excused from the audit. Each entry must be claimed once. */
final class AllowedSurvivors {
    private static final int FORMAT = 1;
    private static final String FILE_NAME = "survivors.yaml";

    private final String list;
    private final Map<String, YamlNode> unclaimed = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> findings = new ArrayList<>();

    AllowedSurvivors(Path referenceFolder, String list) {
        this.list = list;
        Path file = referenceFolder.resolve(FILE_NAME);
        try {
            if (Files.exists(file)) {
                YamlNode.read(file)
                        .allowFormat(FORMAT)
                        .allowKeys("format", "mutants", "branches", "slips", "spills", "meetings")
                        .entriesOf(list)
                        .forEach(this::read);
            }
        } catch (InputException broken) {
            findings.add(broken.getMessage());
        }
    }

    private void read(String key, YamlNode reason) {
        if (reason.isMap() || reason.isList() || reason.text().isBlank()) {
            findings.add(
                    reason.problem("'" + key + "' needs a reason, in words").getMessage());
        } else {
            unclaimed.put(key, reason);
        }
    }

    boolean lists(String key) {
        return unclaimed.containsKey(key);
    }

    /** Notes something that got past the suite, which is a finding unless it is listed. */
    void claim(String place, String key, String complaint) {
        YamlNode reason = unclaimed.remove(key);
        if (reason == null) {
            findings.add(place + ": " + complaint + " '" + key + "'");
        } else {
            notes.add(place + ": " + key + ": " + reason.text().strip());
        }
    }

    AuditReportSection section(String title, String summary, List<String> otherFindings) {
        List<String> all = new ArrayList<>(findings);
        String stale = "' is stale: the suite sees it now, or the code has changed";
        unclaimed.forEach(
                (key, entry) -> all.add(entry.problem("'" + key + stale).getMessage()));
        all.addAll(otherFindings);
        String excused = "; " + notes.size() + " excused under '" + list + "' in " + FILE_NAME;
        return new AuditReportSection(title, summary + excused, List.copyOf(notes), all);
    }
}
