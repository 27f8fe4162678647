package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.app.web.LoopbackServer;
import playmark.grader.base.read.InputException;
import playmark.grader.feedback.renderer.RendererScript;

class PlayServerTest {
    private static final String OWN = "Host: 127.0.0.1:PORT;Content-Type: application/json";

    @TempDir
    Path folder;

    private PlaySession session;
    private LoopbackServer server;

    @BeforeEach
    void start() {
        session = Sessions.of(Sessions.MODEL, folder);
        server = PlayServer.start(session, 0, () -> 7, turn -> {});
    }

    @AfterEach
    void stop() {
        server.close();
        session.close();
    }

    /** By hand, since the JDK's client will not set a Host. */
    private String send(String line, String headers, String body) throws IOException {
        URI address = server.address();
        String head = (line + " HTTP/1.1;" + headers + ";Connection: close;Content-Length: " + body.length() + ";;")
                .replace("/TOKEN/", address.getPath())
                .replace("PORT", String.valueOf(address.getPort()))
                .replace(";", "\r\n");
        try (var socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream().write((head + body).getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private JsonNode json(String line, String body) throws IOException {
        String reply = send(line, OWN + ";Origin: http://127.0.0.1:PORT", body);
        assertThat(reply).startsWith("HTTP/1.1 200");
        return new ObjectMapper().readTree(reply.substring(reply.indexOf("\r\n\r\n")));
    }

    @Test
    void thePageStartsTicksAndQuits() throws IOException {
        assertThat(json("GET /TOKEN/game", "").toString())
                .contains("\"ticksPerSecond\":20", "\"level\":0,\"seed\":7,\"solution\":\"the reference\"");
        JsonNode player = json("POST /TOKEN/start", "{}").at("/frames/changes/0/put/0");
        JsonNode turn = json("POST /TOKEN/tick", "{\"pressed\": [\"left\"]}");

        JsonNode moved = turn.at("/frames/changes/0/put/0");
        assertThat(moved.get(0)).isEqualTo(player.get(0));
        assertThat(moved.get(2).intValue()).isEqualTo(player.get(2).intValue() - 1);
        assertThat(turn.toString()).endsWith("\"over\":false,\"fault\":null,\"printed\":[],\"saved\":null}");
        assertThat(json("POST /TOKEN/quit", "{}").get("saved").asText()).endsWith("last-game.yaml");
        server.await();
        assertThat(Sessions.lastGame(folder).script().inputs()).hasSize(1);
    }

    @Test
    void scriptsAreServedUnderAStrictPolicyAndToNoOtherSite() throws IOException {
        assertThat(server.address().getHost()).isEqualTo("127.0.0.1");
        assertThat(send("GET /TOKEN/art.js", "Host: localhost:PORT", ""))
                .endsWith(Sessions.MATCH.game().art());
        String reply = send("GET /TOKEN/renderer.js", OWN, "");
        assertThat(reply).endsWith(RendererScript.script());
        assertThat(reply.substring(0, reply.indexOf("\r\n\r\n")))
                .contains("text/javascript", "default-src 'none'", "frame-ancestors 'none'", "nosniff")
                .doesNotContain("unsafe-")
                .doesNotContainIgnoringCase("Access-Control");
    }

    @ParameterizedTest
    @CsvSource({
        "404, POST /start,,",
        "404, POST /00000000000000000000000000000000/start,,",
        "403, POST /TOKEN/start, Host: other.example:PORT;Content-Type: application/json,",
        "403, GET /TOKEN/game, Host: 127.0.0.1,",
        "403, POST /TOKEN/start, " + OWN + ";Origin: http://other.example,",
        "403, POST /TOKEN/start, " + OWN + ";Origin: null,",
        "415, POST /TOKEN/start, Host: 127.0.0.1:PORT;Content-Type: text/plain,",
        "405, OPTIONS /TOKEN/start,,",
        "404, GET /TOKEN/start,,",
        "404, GET /TOKEN/quit,,",
        "404, GET /TOKEN/../../display/renderer.js,,",
        "404, GET /TOKEN/absent.js,,",
        "400, POST /TOKEN/tick,, {",
        "400, POST /TOKEN/tick,,",
        "400, POST /TOKEN/tick,, '{\"pressed\": \"left\"}'",
        "400, POST /TOKEN/tick,, '{\"pressed\": [\"fly\"]}'",
        "400, POST /TOKEN/tick,, '{\"pressed\": [], \"held\": [\"fly\"]}'",
        "400, POST /TOKEN/tick,, '{\"pressed\": [], \"pointer\": {\"x\": 1e999, \"y\": 1}}'",
        "400, POST /TOKEN/tick,, '{\"pressed\": [], \"pointer\": {\"x\": 1}}'",
        "400, POST /TOKEN/tick,, '{\"pressed\": [], \"ticks\": 1000}'",
        "400, POST /TOKEN/start,, '{\"options\": 1}'",
        "200, POST /TOKEN/start,, '{\"options\": {\"speed\": 1}}'",
        "400, POST /TOKEN/level,, {}",
        "400, POST /TOKEN/level,, '{\"name\": \"a\", \"base64\": \"*\"}'"
    })
    void aRequestThatThePageWouldNotMakeIsRefusedAndStartsNothing(int status, String line, String headers, String body)
            throws IOException {
        assertThat(send(line, headers == null ? OWN : headers, body == null ? "" : body))
                .startsWith("HTTP/1.1 " + status);
        assertThat(json("POST /TOKEN/tick", "{\"pressed\": []}").at("/frames/changes"))
                .hasToString("[]");
    }

    @Test
    void aLargeBodyIsRefused() throws IOException {
        assertThat(send("POST /TOKEN/start", OWN, " ".repeat(5_000))).startsWith("HTTP/1.1 413");
    }

    @Test
    void aPortThatIsTakenIsSaidToBe() {
        assertThatThrownBy(() -> PlayServer.start(session, server.address().getPort(), () -> 7, turn -> {}))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith(
                        "cannot listen on port " + server.address().getPort());
    }
}
