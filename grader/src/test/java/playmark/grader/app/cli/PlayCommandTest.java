package playmark.grader.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;
import static playmark.grader.fixtures.BugBlastFixtures.INDEPENDENT;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.install.InstallationPaths;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;

class PlayCommandTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private static final ObjectMapper JSON = new ObjectMapper();

    private final Map<Integer, JsonNode> objects = new TreeMap<>();
    private final ObjectNode frame = JSON.createObjectNode()
            .put("tick", -1)
            .put("init", false)
            .put("status", "")
            .put("score", 0)
            .put("lives", 0)
            .put("level", 0)
            .put("text", "");

    @TempDir
    Path folder;

    private Process play(Path in, Object... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                InstallationPaths.java().toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dplaymark.home=" + CHECKOUT,
                "-cp",
                System.getProperty("java.class.path"),
                Playmark.class.getName(),
                "play"));
        List.of(args).forEach(arg -> command.add(arg.toString()));
        return new ProcessBuilder(command)
                .directory(in.toFile())
                .redirectError(folder.resolve("errors").toFile())
                .start();
    }

    /** The frames of the answer, as a trace has them. */
    private List<String> post(URI address, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        String answer = HTTP.send(request, HttpResponse.BodyHandlers.ofString()).body();
        JsonNode frames = JSON.readTree(answer).get("frames");
        List<String> lines = new ArrayList<>();
        frames.get("changes").forEach(change -> lines.add(apply(change, frames.get("sprites"))));
        return lines;
    }

    /** Does what the page's decoder does, for a grid. */
    private String apply(JsonNode change, JsonNode sprites) {
        frame.put("tick", frame.get("tick").intValue() + 1).put("init", false).put("status", "CONTINUE_GAME");
        frame.putArray("sounds");
        frame.setAll((ObjectNode) change);
        frame.remove(List.of("t", "put", "drop"));
        if (change.has("t")) {
            String kept =
                    frame.get("text").asText().substring(0, change.at("/t/0").intValue());
            frame.put("text", kept + change.at("/t/1").asText());
        }
        change.path("drop").forEach(id -> objects.remove(id.intValue()));
        for (JsonNode put : change.path("put")) {
            Map<String, JsonNode> object = new LinkedHashMap<>();
            object.put("sprite", sprites.get(put.get(1).intValue()));
            object.put("x", put.get(2));
            object.put("y", put.get(3));
            objects.put(put.get(0).intValue(), JSON.valueToTree(object));
        }
        frame.putArray("objects").addAll(objects.values());
        return frame.toString();
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no signal that one process can send to another")
    void aGameEndedByASignalIsSavedAndTraceReplaysIt() throws Exception {
        Files.createDirectory(folder.resolve("mine"));
        Files.copy(CHECKOUT.resolve("levels/bug-blast/level03.dat"), folder.resolve("mine/level01.dat"));
        Process play = play(
                folder,
                "--no-open",
                "--solution",
                INDEPENDENT,
                "--levels",
                "mine",
                "--level",
                1,
                "--record",
                "a/b/c.yaml");
        List<String> frames = new ArrayList<>();
        try (var out = new BufferedReader(new InputStreamReader(play.getInputStream(), StandardCharsets.UTF_8))) {
            URI address = URI.create(out.readLine());
            frames.addAll(post(address.resolve("start"), "{}"));
            for (int tick = 1; tick <= 60; tick++) {
                String key = List.of("", "\"space\"", "\"left\"", "\"up\"").get(tick % 4);
                frames.addAll(post(address.resolve("tick"), "{\"pressed\": [" + key + "]}"));
            }
        } finally {
            play.toHandle().destroy();
            play.waitFor();
        }

        assertThat(folder.resolve("errors"))
                .content()
                .containsPattern("from level 1 with --seed \\d+")
                .contains("playmark trace a/b/c.yaml --solution ")
                .doesNotContain("error");
        assertThat(folder.resolve("out/last-game.yaml")).content().contains("levels: ../mine\n");
        Run trace = Run.of("trace", folder.resolve("a/b/c.yaml"), "--solution", INDEPENDENT);
        assertThat(trace.out().lines()).hasSizeGreaterThan(40).isEqualTo(frames);
    }

    @Test
    void withNoReferenceItPlaysTheCurrentFolderAndShowsItsCompileError() throws Exception {
        Path assignment = SmallAssignment.writeTo(folder.resolve("small")).resolve("assignment.yaml");
        Files.writeString(assignment, Files.readString(assignment).replaceAll("reference: .*\n", ""));
        Path mine = Packing.folder(folder.resolve("mine"), Map.of("W.java", "class W {\n int x = y;\n}"));

        assertThat(play(mine, assignment, "--no-open").waitFor()).isEqualTo(2);
        assertThat(folder.resolve("errors")).content().contains("does not compile", "W.java:2");
    }

    @Test
    void aPipeIsNoTerminal() throws Exception {
        assertThat(play(folder, "--terminal").waitFor()).isEqualTo(2);
        assertThat(folder.resolve("errors")).content().startsWith("--terminal needs a terminal");
    }

    @Test
    void aFreeBoardIsRefusedInATerminal() {
        Run run = Run.of("play", "basement-warfare", "--terminal");

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains("is not played on a grid, so it needs a browser");
    }

    @ParameterizedTest
    @CsvSource({
        "--level 99, has no level 99",
        "--level -1, --level must be 0 or more",
        "--port 70000, --port must be from 0 to 65535",
        "--levels absent, absent: no such folder",
        "--record pom.xml, pom.xml: already exists",
        "--record pom.xml/game.yaml, cannot be written",
        "--terminal, do not go with --terminal",
        "--option a=1, reads its options from its level files",
        "basement-warfare --option timer=soon, timer",
        "basement-warfare --level 1, has no --level",
        "bug-blst, bug-blast",
        "bug-blast --solution ../reference/froggy-bash, 'is written for Froggy Bash, not Bug Blast'",
        "../student-template/froggy-bash --assignment bug-blast, 'is written for Froggy Bash, not Bug Blast'",
        "one --assignment other, not both"
    })
    void badInputIsRefusedBeforeAnythingIsPlayed(String args, String cause) {
        Run run = Run.of((Object[]) ("play --no-open " + args).split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }
}
