package playmark.grader.feedback.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.result.StoredResult;

/** Writes and reads {@code result.json}. Keys that it does not know are passed over. */
public final class ResultJsonFile {
    public static final String FILE_NAME = "result.json";

    private static final int FORMAT = 1;
    private static final ObjectMapper JSON = JsonMapper.builder()
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
            .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
            .build();

    private ResultJsonFile() {}

    /** The file's keys, in their order. */
    private record ResultKeys(
            @JsonSetter(nulls = Nulls.SET) int format,
            String assignment,

            @JsonSetter(nulls = Nulls.SET) @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String milestone,

            String revision,
            String submission,
            RawResult.Status status,
            @JsonSetter(nulls = Nulls.SET) @Nullable BigDecimal score,
            BigDecimal maxScore,
            String message,
            List<String> notes,
            List<CheckKeys> checks,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<CauseKeys> causes) {}

    private record CauseKeys(
            String rule,
            List<String> checks,
            BigDecimal points,
            @JsonSetter(nulls = Nulls.SET) @Nullable String file,
            @JsonSetter(nulls = Nulls.SET) @Nullable Integer line,
            boolean proved,
            @JsonSetter(nulls = Nulls.SET) @Nullable String mistake) {
        static CauseKeys of(FailureCause cause) {
            return new CauseKeys(
                    cause.rule(),
                    cause.checks(),
                    plain(cause.points()),
                    cause.file(),
                    cause.line(),
                    cause.proved(),
                    cause.mistake());
        }

        FailureCause cause() {
            return new FailureCause(rule, checks, points.doubleValue(), file, line, proved, mistake);
        }
    }

    private record CheckKeys(
            String id,
            RubricPart part,
            String rule,
            String title,
            boolean hidden,
            ScoredCheck.Status status,
            BigDecimal score,
            BigDecimal maxScore,
            String message) {
        static CheckKeys of(ScoredCheck check) {
            return new CheckKeys(
                    check.id(),
                    check.part(),
                    check.rule(),
                    check.title(),
                    check.hidden(),
                    check.status(),
                    plain(check.score()),
                    plain(check.maxScore()),
                    check.message());
        }

        ScoredCheck check() {
            return new ScoredCheck(
                    id, part, rule, title, hidden, status, score.doubleValue(), maxScore.doubleValue(), message);
        }
    }

    public static String of(StoredResult stored) {
        RawResult result = stored.result();
        var keys = new ResultKeys(
                FORMAT,
                result.title(),
                result.milestone(),
                stored.stamp().revision(),
                stored.stamp().submission(),
                result.status(),
                result.status() == RawResult.Status.GRADER_ERROR ? null : plain(result.score()),
                plain(result.maxScore()),
                result.message(),
                result.notes(),
                result.checks().stream().map(CheckKeys::of).toList(),
                stored.causes().stream().map(CauseKeys::of).toList());
        return Uncheck.get(() -> JSON.writerWithDefaultPrettyPrinter().writeValueAsString(keys)) + "\n";
    }

    private static BigDecimal plain(double points) {
        return new BigDecimal(PointsMath.text(points));
    }

    /** Refuses a file of a later format. It reads no further than the format, and lets a damaged file pass. */
    public static void checkFormat(Path file) {
        try (JsonParser json = JSON.createParser(Files.newInputStream(file))) {
            json.nextToken();
            for (String field = json.nextFieldName(); field != null; field = json.nextFieldName()) {
                if (json.nextToken() == JsonToken.VALUE_NUMBER_INT && field.equals(FormatVersion.KEY)) {
                    FormatVersion.upTo(FORMAT, json.getText(), TextFileReader.name(file), 1);
                    return;
                }
                json.skipChildren();
            }
        } catch (IOException absentOrDamaged) {
            // Whoever reads the rest says what is wrong with it.
        }
    }

    public static StoredResult read(Path file) {
        checkFormat(file);
        try {
            ResultKeys keys = JSON.readValue(TextFileReader.bytes(file, TextFileReader.LARGE_LIMIT), ResultKeys.class);
            if (keys == null) {
                throw new IOException("the file holds only null");
            }
            List<ScoredCheck> checks =
                    keys.checks().stream().map(CheckKeys::check).toList();
            return new StoredResult(
                    new RawResult(
                            keys.assignment(), keys.status(), keys.message(), keys.notes(), checks, keys.milestone()),
                    new ResultVersions(keys.submission(), keys.revision()),
                    keys.causes().stream().map(CauseKeys::cause).toList());
        } catch (IOException e) {
            JsonLocation place = e instanceof JsonProcessingException json ? json.getLocation() : null;
            throw new InputException(
                    TextFileReader.name(file), place == null ? 1 : place.getLineNr(), "is not a result of Playmark's");
        }
    }
}
