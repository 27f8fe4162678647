package playmark.grader.course.handback;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import playmark.grader.base.csv.CsvWriter;
import playmark.grader.base.result.PointsMath;

/** A table with a row for each student, from which a mail program makes their messages. */
final class MailMergeTable {
    static final String FILE_NAME = "mail-merge.csv";

    private MailMergeTable() {}

    static String of(List<FeedbackDelivery> deliveries) {
        Map<String, Function<FeedbackDelivery, String>> columns = new LinkedHashMap<>();
        columns.put("name", delivery -> delivery.notice().student());
        columns.put("email", delivery -> delivery.student().email());
        columns.put("id", delivery -> delivery.student().lmsId());
        columns.put("score", delivery -> PointsMath.cell(delivery.notice().score()));
        columns.put("max", delivery -> PointsMath.text(delivery.notice().max()));
        columns.put("arithmetic", delivery -> delivery.notice().arithmetic());
        columns.put("report", delivery -> delivery.path(FeedbackDelivery.PAGE));
        columns.put("report_text", delivery -> delivery.path(FeedbackDelivery.TEXT));
        columns.put("submission", delivery -> delivery.notice().submission());
        columns.put("revision", delivery -> delivery.notice().revision());
        return CsvWriter.forSpreadsheet(columns, deliveries);
    }
}
