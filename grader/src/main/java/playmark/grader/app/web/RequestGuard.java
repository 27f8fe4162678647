package playmark.grader.app.web;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;

/** Keeps other sites' pages out: they know no token, and cannot choose a request's Host or Origin. */
final class RequestGuard {
    private static final int TOKEN_BYTES = 16;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final int port;
    private final String root;

    RequestGuard(int port) {
        byte[] token = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(token);
        this.port = port;
        this.root = "/" + HexFormat.of().formatHex(token) + "/";
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + port + root);
    }

    /** Gives the path below the token, or throws a {@link RequestRefusedException}. */
    String admit(HttpExchange request) {
        Headers headers = request.getRequestHeaders();
        List<String> hosts = headers.getOrDefault("Host", List.of());
        if (hosts.size() != 1 || !isOurs(hosts.get(0))) {
            throw new RequestRefusedException(403, "This page answers only to 127.0.0.1 and localhost.");
        }
        if (!headers.getOrDefault("Origin", List.of()).stream().allMatch(("http://" + hosts.get(0))::equals)) {
            throw new RequestRefusedException(403, "This page is closed to other sites.");
        }
        String path = Objects.requireNonNullElse(request.getRequestURI().getRawPath(), "");
        if (path.length() < root.length()
                || !MessageDigest.isEqual(bytes(path.substring(0, root.length())), bytes(root))) {
            throw new RequestRefusedException(404, "Open the whole address that Playmark printed.");
        }
        return path.substring(root.length());
    }

    /** A browser leaves the usual port out. */
    private boolean isOurs(String host) {
        String withPort = host.contains(":") ? host : host + ":80";
        return withPort.equals("127.0.0.1:" + port) || withPort.equals("localhost:" + port);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Sets the headers that every reply has. */
    static void protect(Headers reply) {
        reply.set(
                "Content-Security-Policy",
                "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self';"
                        + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
        reply.set("Cross-Origin-Resource-Policy", "same-origin");
        reply.set("Cross-Origin-Opener-Policy", "same-origin");
        reply.set("Referrer-Policy", "same-origin");
        reply.set("X-Content-Type-Options", "nosniff");
        reply.set("Cache-Control", "no-store");
    }
}
