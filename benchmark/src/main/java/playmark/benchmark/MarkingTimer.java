package playmark.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.Assignment;
import playmark.grader.course.marks.ItemMark;
import playmark.grader.course.marks.MarkerFile;
import playmark.grader.course.marks.MarkerNote;
import playmark.grader.course.marks.MarkingList;

/** Times the marking page's wait, from finishing one submission to having the next, when most are already marked. */
final class MarkingTimer {
    private static final int TIMED = 20;
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private MarkingTimer() {}

    /** The slowest and the median of {@value #TIMED} waits, in seconds. */
    record Waits(double median, double slowest) {}

    /** The class has so many copies of one submission, beyond those that are timed. */
    static Waits measure(GeneratedSubmission student, int marked, Path work) throws IOException, InterruptedException {
        Path results = gradedClass(student, marked + TIMED, Files.createDirectories(work));
        MarkingList list = MarkingList.read(results);
        var note = new MarkerNote(
                "", "", 0, "", "A comment of an ordinary length, on what this submission could do better.");
        new MarkerFile(results.resolve(MarkerFile.FOLDER).resolve("one" + MarkerFile.ENDING), List.of())
                .saving(list.submissions().stream()
                        .limit(marked)
                        .map(entry -> new ItemMark(
                                entry.id(), entry.sources(), "style", true, 8.0, List.of(note, note, note), List.of()))
                        .toList());

        Process server = new ProcessBuilder(
                        TimedClassRun.launcher(), "mark", results.toString(), "--marker", "one", "--no-open")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try {
            URI page = URI.create(server.inputReader(StandardCharsets.UTF_8).readLine());
            JsonNode shown = post(page.resolve("open"), Map.of());
            List<Double> seconds = new ArrayList<>();
            while (seconds.size() < TIMED) {
                long start = System.nanoTime();
                shown = post(
                        page.resolve("finish"),
                        Map.of("number", shown.get("number"), "seen", Map.of("style", shown.at("/items/0/seen"))));
                seconds.add((System.nanoTime() - start) / 1e9);
            }
            if (shown.at("/progress/marked").asInt() != marked + TIMED) {
                throw new IOException("not every mark was saved: " + shown.get("progress"));
            }
            Collections.sort(seconds);
            return new Waits(seconds.get(TIMED / 2), seconds.get(TIMED - 1));
        } finally {
            server.destroy();
        }
    }

    /** Each copy is given the first one's replays, so that it needs none of its own. */
    private static Path gradedClass(GeneratedSubmission student, int size, Path work)
            throws IOException, InterruptedException {
        ProcessTimer.require(List.of(TimedClassRun.launcher(), "new", "course"), work);
        Files.writeString(
                work.resolve("course").resolve(Assignment.FILE_NAME),
                "manual: {style: {title: Style, points: 10}}\n",
                StandardOpenOption.APPEND);
        List<String> grade =
                List.of(TimedClassRun.launcher(), "grade-class", "class", "--assignment", "course", "--out", "out");
        student.writeTo(work.resolve("class/0"));
        student.writeTo(work.resolve("class/1"));
        ProcessTimer.require(grade, work);
        for (int copy = 2; copy < size; copy++) {
            Files.createSymbolicLink(work.resolve("class/" + copy), Path.of("0"));
            Files.createLink(
                    Files.createDirectory(work.resolve("out/submissions/" + copy))
                            .resolve(".evidence"),
                    work.resolve("out/submissions/0/.evidence"));
        }
        ProcessTimer.require(grade, work);
        return work.resolve("out");
    }

    private static JsonNode post(URI address, Map<String, ?> body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))
                .build();
        JsonNode reply = JSON.readTree(
                CLIENT.send(request, HttpResponse.BodyHandlers.ofString()).body());
        if (!reply.get("refusal").isNull()) {
            throw new IOException(reply.get("refusal").asText());
        }
        return reply.get("shown");
    }
}
