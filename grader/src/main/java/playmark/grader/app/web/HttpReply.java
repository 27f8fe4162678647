package playmark.grader.app.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** What the server answers. Everything that it serves is text, and it stops after a reply that is its last. */
public record HttpReply(int status, String type, String body, boolean isLast) {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    public static HttpReply json(String body) {
        return new HttpReply(200, "application/json", body, false);
    }

    public static HttpReply script(String body) {
        return new HttpReply(200, "text/javascript", body, false);
    }

    static HttpReply text(int status, String body) {
        return new HttpReply(status, "text/plain", body + "\n", false);
    }

    public HttpReply asLast() {
        return new HttpReply(status, type, body, true);
    }

    /** A file of the folder {@code page} beside a class. */
    public static HttpReply file(Class<?> owner, String name) throws IOException {
        String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1));
        if (type != null && name.matches("[\\w-]+(\\.\\w+)+")) {
            try (InputStream in = owner.getResourceAsStream("page/" + name)) {
                if (in != null) {
                    return new HttpReply(200, type, new String(in.readAllBytes(), StandardCharsets.UTF_8), false);
                }
            }
        }
        throw new RequestRefusedException(404, "There is no such file.");
    }

    void send(HttpExchange exchange) throws IOException {
        byte[] bytes = body.getBytes(StandardCharsets.UTF_8);
        boolean empty = bytes.length == 0 || exchange.getRequestMethod().equals("HEAD");
        RequestGuard.protect(exchange.getResponseHeaders());
        exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
        exchange.sendResponseHeaders(status, empty ? -1 : bytes.length);
        if (!empty) {
            exchange.getResponseBody().write(bytes);
        }
    }
}
