package playmark.grader.authoring.platform;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.lateness.LatePenaltyRule;

/** Reads lateness from {@code submission_metadata.json}. The clock plays no part, since regrades run later. */
public final class GradescopeLatenessReader {
    private GradescopeLatenessReader() {}

    /** A student's own due date wins over the assignment's, and a group has the latest of its members'. */
    public static long daysLate(Path file, LatePenaltyRule policy, ZoneId zone) {
        JsonNode root;
        try {
            root = new ObjectMapper().readTree(TextFileReader.bytes(file, TextFileReader.LARGE_LIMIT));
        } catch (IOException e) {
            throw new InputException(file, 1, "cannot be read as JSON: " + TextFileReader.reason(e));
        }
        JsonNode common = root.path("assignment").path("due_date");
        List<Instant> due = new ArrayList<>();
        for (JsonNode user : root.path("users")) {
            JsonNode own = user.path("assignment").path("due_date");
            due.add(time(own.isMissingNode() || own.isNull() ? common : own, "due_date", file));
        }
        Instant deadline = lastMoment(due.isEmpty() ? time(common, "due_date", file) : Collections.max(due));
        return policy.daysLate(deadline.atZone(zone), time(root.path("created_at"), "created_at", file));
    }

    /** A deadline on a whole minute was set without seconds, and lasts to the end of that minute. */
    private static Instant lastMoment(Instant deadline) {
        return deadline.equals(deadline.truncatedTo(ChronoUnit.MINUTES))
                ? deadline.plus(1, ChronoUnit.MINUTES).minusNanos(1)
                : deadline;
    }

    private static Instant time(JsonNode value, String key, Path file) {
        try {
            return OffsetDateTime.parse(value.asText()).toInstant();
        } catch (DateTimeParseException e) {
            throw new InputException(file, 1, key + " is missing, or is not a time with an offset");
        }
    }
}
