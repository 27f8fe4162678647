package playmark.grader.app.play;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Base64;
import java.util.Map;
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
import playmark.stage.Input;

/** Serves a session's page and its ticks, to this machine only. */
public final class PlayServer implements AutoCloseable {
    private static final int LARGEST_BODY = 4096;
    private static final int LARGEST_LEVEL_BODY = LARGEST_BODY + 2 * LevelChooser.LARGEST_LEVEL;
    private static final int MOST_TICKS = 16;

    private final PlaySession session;
    private final LevelChooser lobby;
    private final Consumer<LiveTickOutcome> watcher;
    private final HttpServer http;
    private final RequestGuard gate;
    private final ExecutorService threads = Executors.newCachedThreadPool(PlaySession::daemon);
    private final CompletableFuture<Optional<RuntimeException>> ended = new CompletableFuture<>();

    /** The frame that the next is sent as a change from. */
    private @Nullable Frame sent;

    private PlayServer(
            PlaySession session, LongSupplier laterSeeds, Consumer<LiveTickOutcome> watcher, HttpServer http) {
        this.session = session;
        this.lobby = new LevelChooser(session.match(), laterSeeds);
        this.watcher = watcher;
        this.http = http;
        this.gate = new RequestGuard(http.getAddress().getPort());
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
            HttpReply reply;
            try {
                String name = gate.admit(exchange);
                reply = switch (exchange.getRequestMethod()) {
                    case "GET", "HEAD" -> get(name);
                    case "POST" ->
                        post(
                                name,
                                RequestGuard.body(exchange, name.equals("level") ? LARGEST_LEVEL_BODY : LARGEST_BODY));
                    default -> throw new RequestRefusedException(405, "Only GET and POST are answered.");
                };
                quits = name.equals("quit");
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
            case "game" ->
                HttpReply.json(PlayResponseJson.game(
                        match.game(),
                        match.setup().withSeed(lobby.seed()),
                        match.solution(),
                        new PlayResponseJson.Levels(lobby.levels(), lobby.level(), LevelChooser.LARGEST_LEVEL)));
            default -> HttpReply.file(name);
        };
    }

    private HttpReply post(String name, byte[] body) {
        return switch (name) {
            case "start" ->
                begin(PlayRequestReader.options(body)
                        .orElseThrow(() -> new RequestRefusedException(
                                400, "A start needs an object, which may have 'options'.")));
            case "tick" -> advance(ticks(body));
            case "level" ->
                choose(PlayRequestReader.level(body)
                        .orElseThrow(() -> new RequestRefusedException(400, "A level needs a 'name'.")));
            case "quit" -> HttpReply.json(PlayResponseJson.saved(saved()));
            default -> throw new RequestRefusedException(404, "There is no such request.");
        };
    }

    private synchronized HttpReply begin(Map<String, String> options) {
        MatchSetup match;
        try {
            match = lobby.match(options);
        } catch (InputException refused) {
            return HttpReply.json(PlayResponseJson.refusal(refused.getMessage()));
        }
        sent = null;
        return played(session.start(match));
    }

    private synchronized HttpReply advance(PlayRequestReader.Ticks ticks) {
        return played(session.play(ticks.input(), ticks.count()));
    }

    private HttpReply played(LiveTickOutcome turn) {
        watcher.accept(turn);
        Frame before = sent;
        turn.frames().forEach(frame -> sent = frame);
        Game.Board board = session.match().game().board();
        String file = turn.over() ? saved() : null;
        return HttpReply.json(
                PlayResponseJson.turn(board, before, turn.frames(), turn.over(), turn.fault(), turn.printed(), file));
    }

    private PlayRequestReader.Ticks ticks(byte[] body) {
        Game game = session.match().game();
        return PlayRequestReader.ticks(body)
                .filter(ticks -> ticks.count() >= 1 && ticks.count() <= MOST_TICKS && fits(ticks.input(), game))
                .orElseThrow(() -> new RequestRefusedException(
                        400,
                        "A tick needs 'pressed', a list of keys from " + game.keys() + ". It may have 'held', a"
                                + " 'pointer' on the board, and from 1 to " + MOST_TICKS + " 'ticks'."));
    }

    private static boolean fits(Input input, Game game) {
        Input.Pointer at = input.pointer();
        Game.Board board = game.board();
        return game.keys().containsAll(input.pressed())
                && game.keys().containsAll(input.held())
                && (at == null || (at.x() >= 0 && at.x() <= board.width() && at.y() >= 0 && at.y() <= board.height()));
    }

    private HttpReply choose(PlayRequestReader.Level level) {
        try {
            if (level.base64() == null) {
                lobby.choose(level.name());
            } else {
                lobby.choose(level.name(), decoded(level.base64()));
            }
            return HttpReply.json(PlayResponseJson.refusal(null));
        } catch (InputException refused) {
            return HttpReply.json(PlayResponseJson.refusal(refused.getMessage()));
        }
    }

    private static byte[] decoded(String base64) {
        try {
            return Base64.getDecoder().decode(base64);
        } catch (IllegalArgumentException malformed) {
            throw new RequestRefusedException(400, "A level's bytes must be in Base64.");
        }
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
