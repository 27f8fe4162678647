package playmark.grader.app.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import playmark.grader.base.read.InputException;

/** Listens on 127.0.0.1, below a secret token. */
public final class LoopbackServer implements AutoCloseable {
    private final HttpServer http;
    private final RequestGuard guard;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletableFuture<Optional<RuntimeException>> ended = new CompletableFuture<>();

    /** Answers a page's requests, on any thread. It refuses one by throwing a {@link RequestRefusedException}. */
    public interface Responder {
        HttpReply answer(PageRequest request) throws IOException;
    }

    private LoopbackServer(HttpServer http) {
        this.http = http;
        guard = new RequestGuard(http.getAddress().getPort());
    }

    /** Starts to listen, on any free port if that is 0. */
    public static LoopbackServer start(int port, Responder responder) {
        // A reply is two writes, and Nagle's algorithm would hold the second back for longer than a tick.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer http;
        try {
            http = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException e) {
            throw new InputException("cannot listen on port " + port + ": " + e.getMessage());
        }
        var server = new LoopbackServer(http);
        http.createContext("/", exchange -> server.handle(exchange, responder));
        http.setExecutor(server.threads);
        http.start();
        return server;
    }

    /** The page's address, with its secret token. */
    public URI address() {
        return guard.address();
    }

    /** Waits until the page quits. A failure of our own ends the wait too, and is thrown here. */
    public void await() {
        ended.join().ifPresent(failure -> {
            throw failure;
        });
    }

    private void handle(HttpExchange exchange, Responder responder) throws IOException {
        boolean quits = false;
        RuntimeException failure = null;
        try (exchange) {
            HttpReply reply;
            try {
                String name = guard.admit(exchange);
                if (!Set.of("GET", "HEAD", "POST").contains(exchange.getRequestMethod())) {
                    throw new RequestRefusedException(405, "Only GET and POST are answered.");
                }
                reply = responder.answer(new PageRequest(name, exchange));
                quits = reply.isLast();
            } catch (RequestRefusedException refusal) {
                reply = HttpReply.text(refusal.status(), String.valueOf(refusal.getMessage()));
            } catch (RuntimeException ours) {
                failure = ours;
                reply = HttpReply.text(
                        500, "Playmark has failed, through no fault of the game's code. See the terminal.");
            }
            reply.send(exchange);
        } finally {
            if (quits || failure != null) {
                ended.complete(Optional.ofNullable(failure));
            }
        }
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
        ended.complete(Optional.empty());
    }
}
