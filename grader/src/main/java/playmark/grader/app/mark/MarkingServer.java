package playmark.grader.app.mark;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import playmark.grader.app.play.PlayServer;
import playmark.grader.app.web.HttpReply;
import playmark.grader.app.web.LoopbackServer;
import playmark.grader.app.web.PageRequest;
import playmark.grader.app.web.RequestRefusedException;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.InputException;
import playmark.grader.base.write.OutputException;
import playmark.grader.course.marks.ItemVerdict;
import playmark.grader.course.marks.MarkBook;
import playmark.grader.course.marks.MarkingList;
import playmark.grader.feedback.html.ReportPage;
import playmark.text.Resources;

/** Answers the marking page. Each reply has all that the page shows of one submission, so the page keeps no marks. */
public final class MarkingServer {
    private static final int LARGEST_BODY = 64 << 10;
    private static final String PRISM = "/META-INF/resources/webjars/prismjs/1.30.0/components/prism-";
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private static final Map<String, Consumer<MarkEditor>> EDITS = Map.of(
            "toggle",
            MarkEditor::toggleDeduction,
            "comment",
            MarkEditor::addComment,
            "remove",
            MarkEditor::removeNote,
            "points",
            MarkEditor::setPoints,
            "keep",
            MarkEditor::keepOffer,
            "finish",
            MarkEditor::finish,
            "define",
            MarkEditor::defineDeduction);

    private final MarkStore store;
    private final MarkerShare share;
    private final boolean anonymous;

    /** How many of this marker's share, and of the class, are marked. */
    private record Progress(int position, long marked, int share, long classMarked, int classSize) {}

    private record Shown(
            String assignment,
            int number,
            String sources,
            SubmissionView.Evidence evidence,
            List<SubmissionView.Item> items,
            Progress progress) {}

    /** {@code refusal} says why the request changed nothing. */
    private record Reply(@Nullable String refusal, @Nullable Shown shown) {}

    private MarkingServer(MarkStore store, MarkerShare share, boolean anonymous) {
        this.store = store;
        this.share = share;
        this.anonymous = anonymous;
    }

    /** Refuses a damaged file of marks, or a share with nothing in it, before it listens. */
    public static LoopbackServer start(MarkStore store, MarkerShare share, boolean anonymous, int port) {
        store.refresh();
        share.of(store.list());
        return LoopbackServer.start(port, new MarkingServer(store, share, anonymous)::answer);
    }

    private HttpReply answer(PageRequest request) throws IOException {
        if (request.isPost()) {
            return HttpReply.json(JSON.writeValueAsString(reply(request.name(), change(request.body(LARGEST_BODY)))));
        }
        return switch (request.name()) {
            case "" -> HttpReply.file(MarkingServer.class, "mark.html");
            case "prism.js" ->
                HttpReply.script(Resources.text(
                        MarkingServer.class, PRISM + "core.min.js", PRISM + "clike.min.js", PRISM + "java.min.js"));
            case "base.css" -> new HttpReply(200, "text/css", Resources.text(ReportPage.class, "base.css"), false);
            case "dom.js" -> HttpReply.file(PlayServer.class, "dom.js");
            default -> HttpReply.file(MarkingServer.class, request.name());
        };
    }

    private static MarkChange change(byte[] body) {
        try {
            return Optional.ofNullable(JSON.readValue(body, MarkChange.class)).orElseThrow(IOException::new);
        } catch (IOException malformed) {
            throw new RequestRefusedException(400, "That is no request of the marking page's.");
        }
    }

    private synchronized Reply reply(String name, MarkChange change) {
        try {
            store.refresh();
            List<MarkingList.Entry> own = share.of(store.list());
            int at = IntStream.range(0, own.size())
                    .filter(i -> own.get(i).number() == change.number())
                    .findFirst()
                    .orElse(-1);
            Consumer<MarkEditor> edit = EDITS.get(name);
            if (edit == null) {
                return new Reply(null, show(own, destination(name, change, own, at)));
            }
            if (at < 0) {
                throw new InputException("That submission is no longer in your share. Reload the page.");
            }
            try {
                edit.accept(new MarkEditor(
                        store, own.get(at), new SubmissionView(own.get(at), store.results(), anonymous), change));
            } catch (InputException | OutputException refused) {
                return new Reply(refused.getMessage(), show(own, at));
            }
            return new Reply(null, show(own, name.equals("finish") ? nextUnmarked(own, at) : at));
        } catch (InputException refused) {
            return new Reply(refused.getMessage(), null);
        }
    }

    private int destination(String name, MarkChange change, List<MarkingList.Entry> own, int at) {
        return switch (name) {
            case "open" -> at < 0 ? nextUnmarked(own, at) : at;
            case "unmarked" -> nextUnmarked(own, at);
            case "next" -> (at + 1) % own.size();
            case "previous" -> Math.floorMod(at - 1, own.size());
            case "find" -> find(own, at, change.text());
            default -> throw new RequestRefusedException(404, "There is no such request.");
        };
    }

    /** A number or an id comes before a part of a name. */
    private int find(List<MarkingList.Entry> own, int at, String typed) {
        OptionalInt exact = after(
                own,
                at,
                entry -> typed.equals(String.valueOf(entry.number()))
                        || (!anonymous && typed.equalsIgnoreCase(entry.id())));
        boolean isName = !anonymous && typed.codePoints().anyMatch(Character::isLetter);
        return exact.orElseGet(() -> after(
                        own,
                        at,
                        entry -> isName
                                && CsvTable.key(SubmissionView.nameOf(entry, false))
                                        .contains(CsvTable.key(typed)))
                .orElseThrow(() -> new InputException("Nothing in your share matches that.")));
    }

    private int nextUnmarked(List<MarkingList.Entry> own, int at) {
        return after(own, at, entry -> !isMarked(entry)).orElse(Math.max(0, at));
    }

    /** The first that passes a test, going on from one and round to it. */
    private static OptionalInt after(List<MarkingList.Entry> own, int at, Predicate<MarkingList.Entry> wanted) {
        return IntStream.rangeClosed(at + 1, at + own.size())
                .map(i -> i % own.size())
                .filter(i -> wanted.test(own.get(i)))
                .findFirst();
    }

    private boolean isMarked(MarkingList.Entry entry) {
        MarkBook book = store.book();
        return book.items().stream()
                .allMatch(
                        item -> book.verdict(entry.id(), entry.sources(), item).state() == ItemVerdict.State.MARKED);
    }

    private Shown show(List<MarkingList.Entry> own, int at) {
        MarkingList.Entry entry = own.get(at);
        var view = new SubmissionView(entry, store.results(), anonymous);
        List<MarkingList.Entry> all = store.list().submissions();
        Set<Integer> marked = all.stream()
                .filter(this::isMarked)
                .map(MarkingList.Entry::number)
                .collect(Collectors.toSet());
        return new Shown(
                store.list().assignment(),
                entry.number(),
                entry.sources(),
                view.evidence(),
                store.book().items().stream()
                        .map(item -> view.item(item, store.book()))
                        .toList(),
                new Progress(
                        at + 1,
                        own.stream()
                                .filter(each -> marked.contains(each.number()))
                                .count(),
                        own.size(),
                        marked.size(),
                        all.size()));
    }
}
