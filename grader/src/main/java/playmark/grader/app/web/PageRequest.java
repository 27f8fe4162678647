package playmark.grader.app.web;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request that the guard has admitted. {@code name} is its path below the token. */
public final class PageRequest {
    private final String name;
    private final HttpExchange exchange;

    PageRequest(String name, HttpExchange exchange) {
        this.name = name;
        this.exchange = exchange;
    }

    public String name() {
        return name;
    }

    /** Anything else is a GET or a HEAD. */
    public boolean isPost() {
        return exchange.getRequestMethod().equals("POST");
    }

    public @Nullable String header(String header) {
        return exchange.getRequestHeaders().getFirst(header);
    }

    /** Reads a body. No form can send JSON's content type, and no other site's script may without our consent. */
    public byte[] body(int largest) throws IOException {
        if (!Objects.requireNonNullElse(header("Content-Type"), "")
                .toLowerCase(Locale.ROOT)
                .matches("application/json\\s*(;.*)?")) {
            throw new RequestRefusedException(415, "The content type must be application/json.");
        }
        byte[] body = exchange.getRequestBody().readNBytes(largest + 1);
        if (body.length > largest) {
            throw new RequestRefusedException(413, "The body is larger than " + largest + " bytes.");
        }
        return body;
    }
}
