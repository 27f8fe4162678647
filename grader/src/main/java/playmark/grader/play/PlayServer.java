package playmark.grader.play;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playmark.grader.display.Renderer;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.report.PlayJson;
import playmark.grader.worker.Turn;

/** Serves a session's page and its ticks, to this machine only. */
public final class PlayServer implements AutoCloseable {
    private final Session session;
    private final Consumer<Turn> watcher;
    private final HttpServer http;
    private final Gate gate;
    private final ExecutorService threads = Executors.newCachedThreadPool(Session::daemon);
    private final CompletableFuture<Optional<RuntimeException>> ended = new CompletableFuture<>();

    private PlayServer(Session session, Consumer<Turn> watcher, HttpServer http) {
        this.session = session;
        this.watcher = watcher;
        this.http = http;
        this.gate = new Gate(http.getAddress().getPort());
    }

    /**
     * Starts to listen.
     *
     * @param port 0 for any that is free
     * @param watcher is given each turn, as the page is
     */
    public static PlayServer start(Session session, int port, Consumer<Turn> watcher) {
        // A reply is two writes, and Nagle's algorithm would hold the second back for longer than a tick.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer http;
        try {
            http = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException e) {
            throw new InputException("cannot listen on port " + port + ": " + e.getMessage());
        }
        var server = new PlayServer(session, watcher, http);
        http.createContext("/", server::handle);
        http.setExecutor(server.threads);
        http.start();
        return server;
    }

    /** The page's address, with its secret token. */
    public URI address() {
        return gate.address();
    }

    /** Waits until the page quits. A failure of our own ends the wait too, and is thrown here. */
    public void await() {
        ended.join().ifPresent(failure -> {
            throw failure;
        });
    }

    private void handle(HttpExchange exchange) throws IOException {
        boolean quits = false;
        RuntimeException failure = null;
        try (exchange) {
            Reply reply;
            try {
                String name = gate.admit(exchange);
                reply = switch (exchange.getRequestMethod()) {
                    case "GET", "HEAD" -> get(name);
                    case "POST" -> post(name, Gate.body(exchange));
                    default -> throw new Refusal(405, "Only GET and POST are answered.");
                };
                quits = name.equals("quit");
            } catch (Refusal refusal) {
                reply = Reply.text(refusal.status(), String.valueOf(refusal.getMessage()));
            } catch (RuntimeException ours) {
                failure = ours;
                reply = Reply.text(500, "Playmark has failed, through no fault of the game's code. See the terminal.");
            }
            reply.send(exchange);
        } finally {
            if (quits || failure != null) {
                ended.complete(Optional.ofNullable(failure));
            }
        }
    }

    private Reply get(String name) throws IOException {
        Match match = session.match();
        return switch (name) {
            case "" -> Reply.file("play.html");
            case "art.js" -> Reply.script(match.game().art());
            case "renderer.js" -> Reply.script(Renderer.script());
            case "game" -> Reply.json(PlayJson.game(match.game(), match.setup(), match.solution()));
            default -> Reply.file(name);
        };
    }

    private Reply post(String name, byte[] body) {
        return switch (name) {
            case "start" -> played(session.start());
            case "tick" -> played(session.tick(pressed(body)));
            case "quit" -> Reply.json(PlayJson.saved(saved()));
            default -> throw new Refusal(404, "There is no such request.");
        };
    }

    private Reply played(Turn turn) {
        watcher.accept(turn);
        return Reply.json(
                PlayJson.turn(turn.frames(), turn.over(), turn.fault(), turn.printed(), turn.over() ? saved() : null));
    }

    private List<String> pressed(byte[] body) {
        List<String> keys = session.match().game().keys();
        return PlayJson.pressed(body)
                .filter(keys::containsAll)
                .orElseThrow(() -> new Refusal(400, "A tick needs 'pressed', a list of keys from " + keys + "."));
    }

    private @Nullable String saved() {
        return session.save().map(TextFile::name).orElse(null);
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
        ended.complete(Optional.empty());
    }
}
