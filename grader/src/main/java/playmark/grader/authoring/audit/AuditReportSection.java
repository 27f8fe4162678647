package playmark.grader.authoring.audit;

import java.util.List;
import java.util.stream.Stream;

/**
 * The answer to one of an audit's questions.
 *
 * @param summary its figures, on one line
 * @param notes what is worth reading and is no fault
 * @param findings the faults, most of them as {@code file:line: cause}
 */
public record AuditReportSection(String title, String summary, List<String> notes, List<String> findings) {
    AuditReportSection afterNotes(List<String> earlier) {
        return new AuditReportSection(
                title, summary, Stream.concat(earlier.stream(), notes.stream()).toList(), findings);
    }
}
