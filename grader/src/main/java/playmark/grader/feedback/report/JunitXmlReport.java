package playmark.grader.feedback.report;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import playmark.grader.assignment.Assignment;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.feedback.ExplainedResult;

/** A grade as JUnit XML: a case for each check. It has no times, so the same grade gives the same bytes. */
public final class JunitXmlReport {
    private JunitXmlReport() {}

    /** @param outcome the name of the case's child element, or empty for a pass */
    private record Case(String group, String name, String outcome, String message, String detail) {}

    public static String of(ExplainedResult feedback, Assignment assignment) {
        RawResult result = feedback.result();
        List<Case> cases = result.checks().isEmpty()
                ? List.of(new Case("playmark", "grading", "error", result.message(), result.message()))
                : result.checks().stream()
                        .map(check -> caseOf(check, feedback, assignment))
                        .toList();
        var text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            for (String element : List.of("testsuites", "testsuite")) {
                xml.writeCharacters("\n");
                xml.writeStartElement(element);
                xml.writeAttribute("name", line(result.title()));
                xml.writeAttribute("tests", String.valueOf(cases.size()));
                xml.writeAttribute("failures", count(cases, "failure"));
                xml.writeAttribute("errors", count(cases, "error"));
                xml.writeAttribute("skipped", count(cases, "skipped"));
            }
            for (Case each : cases) {
                write(xml, each);
            }
            xml.writeCharacters("\n");
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static Case caseOf(ScoredCheck check, ExplainedResult feedback, Assignment assignment) {
        RawResult result = feedback.result();
        RubricPart part = check.part();
        String group = "playmark." + part.name().toLowerCase(Locale.ROOT);
        if (result.status() != RawResult.Status.GRADED) {
            String outcome = result.status() == RawResult.Status.GRADER_ERROR ? "error" : "failure";
            return new Case(group, check.id(), outcome, result.message(), result.message());
        }
        if (check.status() == ScoredCheck.Status.PASSED) {
            return new Case(group, check.id(), "", "", "");
        }
        // Advice costs no points, so it must not turn a build red.
        return new Case(
                group,
                check.id(),
                check.maxScore() == 0 ? "skipped" : "failure",
                check.title() + " (" + PointsMath.outOf(check.score(), check.maxScore()) + ")",
                TerminalReport.ofOne(check, feedback, assignment));
    }

    private static void write(XMLStreamWriter xml, Case each) throws XMLStreamException {
        xml.writeCharacters("\n  ");
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", each.group());
        xml.writeAttribute("name", line(each.name()));
        if (!each.outcome().isEmpty()) {
            xml.writeStartElement(each.outcome());
            xml.writeAttribute("message", line(each.message()));
            xml.writeCharacters(TerminalSafeText.safe(each.detail()));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Case> cases, String outcome) {
        return String.valueOf(
                cases.stream().filter(each -> each.outcome().equals(outcome)).count());
    }

    private static String line(String text) {
        return TerminalSafeText.safe(text).strip().lines().findFirst().orElse("");
    }
}
