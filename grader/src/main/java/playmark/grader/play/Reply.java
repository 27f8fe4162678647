package playmark.grader.play;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** What the server answers. Everything that it serves is text. */
record Reply(int status, String type, String body) {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    static Reply json(String body) {
        return new Reply(200, "application/json", body);
    }

    static Reply script(String body) {
        return new Reply(200, "text/javascript", body);
    }

    static Reply text(int status, String body) {
        return new Reply(status, "text/plain", body + "\n");
    }

    /** A file of the page's folder. */
    static Reply file(String name) throws IOException {
        String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
        if (type != null && name.matches("[\\w-]+(\\.\\w+)+")) {
            try (InputStream in = Reply.class.getResourceAsStream("page/" + name)) {
                if (in != null) {
                    return new Reply(200, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
                }
            }
        }
        throw new Refusal(404, "There is no such file.");
    }

    void send(HttpExchange exchange) throws IOException {
        byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
        boolean empty = bytes.length == 0 || exchange.getRequestMethod().equals("HEAD");
        Gate.protect(exchange.getResponseHeaders());
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, empty ? -1 : bytes.length);
        if (!empty) {
            exchange.getResponseBody().write(bytes);
        }
    }
}
