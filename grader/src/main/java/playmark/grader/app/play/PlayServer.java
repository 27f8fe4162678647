package playmark.grader.app.play;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.feedback.renderer.RendererScript;
import playmark.grader.sandbox.worker.LiveTickOutcome;

/** Serves a session's page and its ticks, to this machine only. */
public final class PlayServer implements AutoCloseable {
    private static final String PAGE_HEADER = "Playmark-Page";
    private static final int LARGEST_BODY = 4096;
    private static final int LARGEST_LEVEL_BODY = LARGEST_BODY + 2 * LevelChooser.LARGEST_LEVEL;

    private final PlaySession session;
    private final LevelChooser levelChooser;
    private final Consumer<LiveTickOutcome> watcher;
    private final HttpServer http;
    private final RequestGuard guard;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final CompletableFuture<Optional<RuntimeException>> ended = new CompletableFuture<>();

    /** The frame that the next is sent as a change from. */
    private @Nullable Frame sent;

    /** What the page that joined last calls itself. No other may touch the game. */
    private volatile @Nullable String player;

    private PlayServer(
            PlaySession session, LongSupplier laterSeeds, Consumer<LiveTickOutcome> watcher, HttpServer http) {
        this.session = session;
        this.levelChooser = new LevelChooser(session.match(), laterSeeds);
        this.watcher = watcher;
        this.http = http;
        this.guard = new RequestGuard(http.getAddress().getPort());
    }

    /**
     * Starts to listen.
     *
     * @param port 0 for any that is free
     * @param laterSeeds gives the seed of each game after the first
     * @param watcher is given each turn, as the page is
     */
    public static PlayServer start(
            PlaySession session, int port, LongSupplier laterSeeds, Consumer<LiveTickOutcome> watcher) {
        // A reply is two writes, and Nagle's algorithm would hold the second back for longer than a tick.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer http;
        try {
            http = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException e) {
            throw new InputException("cannot listen on port " + port + ": " + e.getMessage());
        }
        var server = new PlayServer(session, laterSeeds, watcher, http);
        http.createContext("/", server::handle);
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

    private void handle(HttpExchange exchange) throws IOException {
        boolean quits = false;
        RuntimeException failure = null;
        try (exchange) {
            HttpReply reply;
            try {
                String name = guard.admit(exchange);
                String page = exchange.getRequestHeaders().getFirst(PAGE_HEADER);
                reply = switch (exchange.getRequestMethod()) {
                    case "GET", "HEAD" -> get(name);
                    case "POST" ->
                        post(
                                name,
                                page,
                                RequestGuard.body(exchange, name.equals("level") ? LARGEST_LEVEL_BODY : LARGEST_BODY));
                    default -> throw new RequestRefusedException(405, "Only GET and POST are answered.");
                };
                quits = name.equals("quit") && Objects.equals(page, player);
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

    private HttpReply get(String name) throws IOException {
        MatchSetup match = session.match();
        return switch (name) {
            case "" -> HttpReply.file("play.html");
            case "art.js" -> HttpReply.script(match.game().art());
            case "renderer.js" -> HttpReply.script(RendererScript.script());
            case "game" -> HttpReply.json(PlayResponseJson.game(match, levelChooser));
            default -> HttpReply.file(name);
        };
    }

    /** Code, options or a level that cannot be played are the player's to change, so the page is told why. */
    private synchronized HttpReply post(String name, @Nullable String page, byte[] body) {
        player = name.equals("join") ? page : player;
        if (!Objects.equals(page, player)) {
            return HttpReply.json(PlayResponseJson.takenOver());
        }
        try {
            return switch (name) {
                case "join" -> gameSoFar();
                case "abandon" -> abandon();
                case "start" -> begin(PlayRequestReader.start(body).options());
                case "tick" ->
                    advance(PlayRequestReader.ticks(body, session.match().game()));
                case "level" -> choose(PlayRequestReader.level(body));
                case "quit" -> HttpReply.json(PlayResponseJson.saved(saved()));
                default -> throw new RequestRefusedException(404, "There is no such request.");
            };
        } catch (InputException refused) {
            return HttpReply.json(PlayResponseJson.refusal(refused.getMessage()));
        }
    }

    /** The latest frame of a game that is under way, whole, for a page that has seen none of it. */
    private HttpReply gameSoFar() {
        Frame latest = sent;
        sent = null;
        List<Frame> frames = latest != null && session.isPlaying() ? List.of(latest) : List.of();
        return played(List.of(new LiveTickOutcome(frames, frames.isEmpty(), null, List.of())));
    }

    private HttpReply abandon() {
        session.abandon();
        return HttpReply.json(PlayResponseJson.saved(saved()));
    }

    private HttpReply begin(Map<String, String> options) {
        LiveTickOutcome first = session.start(() -> levelChooser.match(options));
        sent = null;
        return played(List.of(first));
    }

    private HttpReply advance(PlayRequestReader.Ticks ticks) {
        return played(session.play(ticks.input(), ticks.ticks()));
    }

    private HttpReply played(List<LiveTickOutcome> turns) {
        turns.forEach(watcher);
        Frame before = sent;
        turns.forEach(turn -> turn.frames().forEach(frame -> sent = frame));
        Game.Board board = session.match().game().board();
        String file = session.isPlaying() ? null : saved();
        return HttpReply.json(PlayResponseJson.turn(board, before, turns, session.hint(), file));
    }

    private HttpReply choose(PlayRequestReader.Level level) {
        byte[] bytes = level.base64();
        if (bytes == null) {
            levelChooser.choose(level.name());
        } else {
            levelChooser.choose(level.name(), bytes);
        }
        return HttpReply.json(PlayResponseJson.refusal(null));
    }

    private @Nullable String saved() {
        return session.save().map(TextFileReader::name).orElse(null);
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
        ended.complete(Optional.empty());
    }
}
