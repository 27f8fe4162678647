package playmark.grader.app.play;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.app.web.HttpReply;
import playmark.grader.app.web.LoopbackServer;
import playmark.grader.app.web.PageRequest;
import playmark.grader.app.web.RequestRefusedException;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.feedback.renderer.RendererScript;
import playmark.grader.sandbox.worker.LiveTickOutcome;

/** Serves a session's page and its ticks, to this machine only. */
public final class PlayServer {
    private static final String PAGE_HEADER = "Playmark-Page";
    private static final int LARGEST_BODY = 4096;
    private static final int LARGEST_LEVEL_BODY = LARGEST_BODY + 2 * LevelChooser.LARGEST_LEVEL;

    private final PlaySession session;
    private final LevelChooser levelChooser;
    private final Consumer<LiveTickOutcome> watcher;

    /** The frame that the next is sent as a change from. */
    private @Nullable Frame sent;

    /** What the page that joined last calls itself. No other may touch the game. */
    private volatile @Nullable String player;

    private PlayServer(PlaySession session, LongSupplier laterSeeds, Consumer<LiveTickOutcome> watcher) {
        this.session = session;
        this.levelChooser = new LevelChooser(session.match(), laterSeeds);
        this.watcher = watcher;
    }

    /**
     * Starts to listen.
     *
     * @param port 0 for any that is free
     * @param laterSeeds gives the seed of each game after the first
     * @param watcher is given each turn, as the page is
     */
    public static LoopbackServer start(
            PlaySession session, int port, LongSupplier laterSeeds, Consumer<LiveTickOutcome> watcher) {
        return LoopbackServer.start(port, new PlayServer(session, laterSeeds, watcher)::answer);
    }

    private HttpReply answer(PageRequest request) throws IOException {
        String name = request.name();
        return request.isPost()
                ? post(
                        name,
                        request.header(PAGE_HEADER),
                        request.body(name.equals("level") ? LARGEST_LEVEL_BODY : LARGEST_BODY))
                : get(name);
    }

    private HttpReply get(String name) throws IOException {
        MatchSetup match = session.match();
        return switch (name) {
            case "" -> HttpReply.file(PlayServer.class, "play.html");
            case "art.js" -> HttpReply.script(match.game().art());
            case "renderer.js" -> HttpReply.script(RendererScript.script());
            case "game" -> HttpReply.json(PlayResponseJson.game(match, levelChooser));
            default -> HttpReply.file(PlayServer.class, name);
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
                case "quit" -> HttpReply.json(PlayResponseJson.saved(saved())).asLast();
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
}
