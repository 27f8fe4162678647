package playmark.grader.base.trace;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import playmark.engine.Frame;
import playmark.skeleton.GameStatus;
import playmark.stage.Panel;
import playmark.stage.Pose;
import playmark.stage.Shown;

/** Packs a trace as the changes from each frame to the next, which is how it travels and is stored. */
public final class TraceCodec {
    private static final List<GameStatus> STATUS_CODES = List.of(GameStatus.values());

    private TraceCodec() {}

    public static byte[] pack(ReplayTrace trace) {
        var packer = new Packer();
        packer.trace(trace);
        return Arrays.copyOf(packer.out.array(), packer.out.position());
    }

    public static ReplayTrace unpack(byte[] packed) {
        return new Unpacker(ByteBuffer.wrap(packed)).trace();
    }

    /** It writes to a buffer because a data stream takes a lock for every byte, which was a third of a replay's cost. */
    private static final class Packer {
        private final Map<String, Integer> words = new HashMap<>();
        private final Map<Pose, Integer> poses = new HashMap<>(Map.of(Pose.SQUARE, 0));
        private ByteBuffer out = ByteBuffer.allocate(1 << 13);

        private ByteBuffer room(int bytes) {
            if (out.remaining() < bytes) {
                out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
            }
            return out;
        }

        private void number(int value) {
            room(Integer.BYTES).putInt(value);
        }

        void trace(ReplayTrace trace) {
            number(trace.frames().size());
            List<Shown> before = List.of();
            Panel panel = Panel.EMPTY;
            for (Frame frame : trace.frames()) {
                number(frame.tick());
                number(frame.init() ? 1 : 0);
                number(STATUS_CODES.indexOf(frame.status()));
                number(frame.score());
                number(frame.lives());
                number(frame.level());
                word(frame.text());
                words(frame.sounds());
                changes(before, frame.objects());
                before = frame.objects();
                panel(panel, frame.panel());
                panel = frame.panel();
            }
            ReplayFault fault = trace.fault();
            number(fault != null ? 1 : 0);
            if (fault != null) {
                number(fault.tick());
                word(fault.reason());
                words(fault.stack());
            }
            number(trace.drawnBy().size());
            for (var drawn : new TreeMap<>(trace.drawnBy()).entrySet()) {
                word(drawn.getKey());
                words(drawn.getValue());
            }
        }

        /** Both lists are in order of id. Writes the ids that went, then the objects that came or moved. */
        private void changes(List<Shown> before, List<Shown> after) {
            List<Shown> gone = new ArrayList<>();
            List<Shown> changed = new ArrayList<>();
            if (!before.equals(after)) {
                int next = 0;
                for (Shown shown : after) {
                    while (next < before.size() && before.get(next).id() < shown.id()) {
                        gone.add(before.get(next++));
                    }
                    boolean known = next < before.size() && before.get(next).id() == shown.id();
                    if (!known || !Objects.equals(before.get(next++), shown)) {
                        changed.add(shown);
                    }
                }
                gone.addAll(before.subList(next, before.size()));
            }
            number(gone.size());
            for (Shown shown : gone) {
                number(shown.id());
            }
            number(changed.size());
            for (Shown shown : changed) {
                number(shown.id());
                word(shown.sprite());
                room(2 * Double.BYTES).putDouble(shown.x()).putDouble(shown.y());
                pose(shown.pose());
            }
        }

        /** A pose is spelt out once, and is a number from then on. */
        private void pose(Pose pose) {
            // A record's own hash code is slow without the optimising compiler, and on a grid every pose is this one.
            Integer known =
                    Objects.equals(pose, Pose.SQUARE) ? Integer.valueOf(0) : poses.putIfAbsent(pose, poses.size());
            number(known == null ? -1 : known);
            if (known == null) {
                room(3 * Double.BYTES)
                        .putDouble(pose.width())
                        .putDouble(pose.height())
                        .putDouble(pose.angle());
                number(pose.mirrored() ? 1 : 0);
                word(pose.variant());
            }
        }

        private void panel(Panel before, Panel after) {
            if (Objects.equals(after, before)) {
                number(-1);
                return;
            }
            number(after.values().size());
            after.values().forEach((gauge, value) -> {
                word(gauge);
                number(value);
            });
            word(after.music());
            word(after.outcome());
        }

        private void words(Collection<String> list) {
            number(list.size());
            for (String word : list) {
                word(word);
            }
        }

        /** A text is spelt out once, and is a number from then on. */
        private void word(String word) {
            Integer known = words.putIfAbsent(word, words.size());
            number(known == null ? -1 : known);
            if (known == null) {
                byte[] bytes = word.getBytes(StandardCharsets.UTF_8);
                room(Integer.BYTES + bytes.length).putInt(bytes.length).put(bytes);
            }
        }
    }

    private static final class Unpacker {
        private final ByteBuffer in;
        private final List<String> words = new ArrayList<>();
        private final Map<Integer, Shown> visible = new TreeMap<>();
        private final List<Pose> poses = new ArrayList<>(List.of(Pose.SQUARE));
        private List<Shown> screen = List.of();
        private Panel panel = Panel.EMPTY;

        Unpacker(ByteBuffer in) {
            this.in = in;
        }

        ReplayTrace trace() {
            List<Frame> frames = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                frames.add(new Frame(
                        in.getInt(),
                        in.getInt() != 0,
                        STATUS_CODES.get(in.getInt()),
                        in.getInt(),
                        in.getInt(),
                        in.getInt(),
                        word(),
                        words(),
                        screen(),
                        panel()));
            }
            ReplayFault fault = in.getInt() != 0 ? new ReplayFault(in.getInt(), word(), words()) : null;
            Map<String, Set<String>> drawnBy = new TreeMap<>();
            for (int left = in.getInt(); left > 0; left--) {
                drawnBy.put(word(), new TreeSet<>(words()));
            }
            return new ReplayTrace(frames, fault, drawnBy);
        }

        private List<Shown> screen() {
            int gone = in.getInt();
            for (int i = 0; i < gone; i++) {
                visible.remove(in.getInt());
            }
            int changed = in.getInt();
            for (int i = 0; i < changed; i++) {
                Shown shown = new Shown(in.getInt(), word(), in.getDouble(), in.getDouble(), pose());
                visible.put(shown.id(), shown);
            }
            if (gone > 0 || changed > 0) {
                screen = List.copyOf(visible.values());
            }
            return screen;
        }

        private Pose pose() {
            int known = in.getInt();
            if (known < 0) {
                poses.add(new Pose(in.getDouble(), in.getDouble(), in.getDouble(), in.getInt() != 0, word()));
            }
            return poses.get(known < 0 ? poses.size() - 1 : known);
        }

        private Panel panel() {
            int gauges = in.getInt();
            if (gauges >= 0) {
                Map<String, Integer> values = new TreeMap<>();
                for (int i = 0; i < gauges; i++) {
                    values.put(word(), in.getInt());
                }
                panel = new Panel(Collections.unmodifiableMap(values), word(), word());
            }
            return panel;
        }

        private List<String> words() {
            List<String> list = new ArrayList<>();
            for (int left = in.getInt(); left > 0; left--) {
                list.add(word());
            }
            return List.copyOf(list);
        }

        private String word() {
            int known = in.getInt();
            if (known < 0) {
                byte[] bytes = new byte[in.getInt()];
                in.get(bytes);
                words.add(new String(bytes, StandardCharsets.UTF_8));
            }
            return words.get(known < 0 ? words.size() - 1 : known);
        }
    }
}
