package playmark.grader.trace;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import playmark.engine.Frame;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** Packs a trace as the changes from each frame to the next, which is how it travels and is stored. */
public final class TraceCodec {
    private static final List<GameStatus> STATUS_CODES = List.of(GameStatus.values());

    private TraceCodec() {}

    public static byte[] pack(Trace trace) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new DataOutputStream(bytes)) {
            new Packer(out).trace(trace);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static Trace unpack(byte[] packed) {
        try (var in = new DataInputStream(new ByteArrayInputStream(packed))) {
            return new Unpacker(in).trace();
        } catch (IOException e) {
            throw new UncheckedIOException("a packed trace is damaged", e);
        }
    }

    private static final class Packer {
        private final DataOutputStream out;
        private final Map<String, Integer> words = new HashMap<>();

        Packer(DataOutputStream out) {
            this.out = out;
        }

        void trace(Trace trace) throws IOException {
            out.writeInt(trace.frames().size());
            List<Shown> before = List.of();
            for (Frame frame : trace.frames()) {
                out.writeInt(frame.tick());
                out.writeBoolean(frame.init());
                out.writeByte(STATUS_CODES.indexOf(frame.status()));
                out.writeInt(frame.score());
                out.writeInt(frame.lives());
                out.writeInt(frame.level());
                word(frame.text());
                words(frame.sounds());
                changes(before, frame.objects());
                before = frame.objects();
            }
            Fault fault = trace.fault();
            out.writeBoolean(fault != null);
            if (fault != null) {
                out.writeInt(fault.tick());
                word(fault.reason());
                words(fault.stack());
            }
            out.writeInt(trace.drawnBy().size());
            for (var drawn : new TreeMap<>(trace.drawnBy()).entrySet()) {
                word(drawn.getKey());
                words(drawn.getValue());
            }
        }

        /** Both lists are in order of id. Writes the ids that went, then the objects that came or moved. */
        private void changes(List<Shown> before, List<Shown> after) throws IOException {
            List<Shown> gone = new ArrayList<>();
            List<Shown> changed = new ArrayList<>();
            if (!before.equals(after)) {
                int next = 0;
                for (Shown shown : after) {
                    while (next < before.size() && before.get(next).id() < shown.id()) {
                        gone.add(before.get(next++));
                    }
                    boolean known = next < before.size() && before.get(next).id() == shown.id();
                    if (!known || !before.get(next++).equals(shown)) {
                        changed.add(shown);
                    }
                }
                gone.addAll(before.subList(next, before.size()));
            }
            out.writeInt(gone.size());
            for (Shown shown : gone) {
                out.writeInt(shown.id());
            }
            out.writeInt(changed.size());
            for (Shown shown : changed) {
                out.writeInt(shown.id());
                word(shown.sprite());
                out.writeDouble(shown.x());
                out.writeDouble(shown.y());
            }
        }

        private void words(Collection<String> list) throws IOException {
            out.writeInt(list.size());
            for (String word : list) {
                word(word);
            }
        }

        /** A text is spelt out once, and is a number from then on. */
        private void word(String word) throws IOException {
            Integer known = words.putIfAbsent(word, words.size());
            out.writeInt(known == null ? -1 : known);
            if (known == null) {
                out.writeUTF(word);
            }
        }
    }

    private static final class Unpacker {
        private final DataInputStream in;
        private final List<String> words = new ArrayList<>();
        private final Map<Integer, Shown> visible = new TreeMap<>();
        private List<Shown> screen = List.of();

        Unpacker(DataInputStream in) {
            this.in = in;
        }

        Trace trace() throws IOException {
            List<Frame> frames = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                frames.add(new Frame(
                        in.readInt(),
                        in.readBoolean(),
                        STATUS_CODES.get(in.readByte()),
                        in.readInt(),
                        in.readInt(),
                        in.readInt(),
                        word(),
                        words(),
                        screen()));
            }
            Fault fault = in.readBoolean() ? new Fault(in.readInt(), word(), words()) : null;
            Map<String, Set<String>> drawnBy = new TreeMap<>();
            for (int left = in.readInt(); left > 0; left--) {
                drawnBy.put(word(), new TreeSet<>(words()));
            }
            return new Trace(frames, fault, drawnBy);
        }

        private List<Shown> screen() throws IOException {
            int gone = in.readInt();
            for (int i = 0; i < gone; i++) {
                visible.remove(in.readInt());
            }
            int changed = in.readInt();
            for (int i = 0; i < changed; i++) {
                Shown shown = new Shown(in.readInt(), word(), in.readDouble(), in.readDouble());
                visible.put(shown.id(), shown);
            }
            if (gone > 0 || changed > 0) {
                screen = List.copyOf(visible.values());
            }
            return screen;
        }

        private List<String> words() throws IOException {
            List<String> list = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                list.add(word());
            }
            return List.copyOf(list);
        }

        private String word() throws IOException {
            int known = in.readInt();
            if (known < 0) {
                words.add(in.readUTF());
            }
            return words.get(known < 0 ? words.size() - 1 : known);
        }
    }
}
