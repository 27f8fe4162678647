package playmark.grader.cli;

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
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.Run;
import playmark.grader.fixtures.SmallAssignment;
import playmark.grader.install.Installation;

class PlayCommandTest {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path folder;

    private Process play(Path in, Object... args) throws IOException {
        List<String> command = new ArrayList<>(List.of(
                Installation.java().toString(),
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
    private static List<String> post(URI address, String body) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        String answer = HTTP.send(request, HttpResponse.BodyHandlers.ofString()).body();
        List<String> lines = new ArrayList<>();
        for (JsonNode frame : new ObjectMapper().readTree(answer).get("frames")) {
            frame.get("objects").forEach(object -> ((ObjectNode) object).remove("id"));
            lines.add(frame.toString());
        }
        return lines;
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

    @ParameterizedTest
    @CsvSource({
        "--level 99, has no level 99",
        "--level -1, --level must be 0 or more",
        "--port 70000, --port must be from 0 to 65535",
        "--levels absent, absent: no such folder",
        "--record pom.xml, pom.xml: already exists",
        "--record pom.xml/game.yaml, cannot be written",
        "--terminal, do not go with --terminal",
        "bug-blst, bug-blast",
        "one --assignment other, not both"
    })
    void badInputIsRefusedBeforeAnythingIsPlayed(String args, String cause) {
        Run run = Run.of((Object[]) ("play --no-open " + args).split(" "));

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }
}
