package playmark.grader.base.trace;

import java.nio.BufferUnderflowException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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
        return new Packer().trace(trace);
    }

    public static ReplayTrace unpack(byte[] packed) {
        try {
            return new Unpacker(new BinaryReader(packed)).trace();
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException damaged) {
            throw new DamagedMessageException(damaged);
        }
    }

    private static final class Packer {
        private final BinaryWriter out = new BinaryWriter();
        private final Map<Pose, Integer> poses = new HashMap<>(Map.of(Pose.SQUARE, 0));
        private List<Shown> screen = List.of();
        private Panel panel = Panel.EMPTY;

        byte[] trace(ReplayTrace trace) {
            out.list(trace.frames(), this::frame).flag(trace.fault() != null);
            Optional.ofNullable(trace.fault()).ifPresent(this::fault);
            return out.map(new TreeMap<>(trace.drawnBy()), out::words).bytes();
        }

        private void frame(Frame frame) {
            out.number(frame.tick()).flag(frame.init()).number(STATUS_CODES.indexOf(frame.status()));
            out.number(frame.score()).number(frame.lives()).number(frame.level());
            out.word(frame.text()).words(frame.sounds());
            changes(screen, frame.objects());
            screen = frame.objects();
            boolean newPanel = !Objects.equals(panel, frame.panel());
            out.flag(newPanel);
            if (newPanel) {
                panel = frame.panel();
                out.map(panel.values(), out::number).word(panel.music()).word(panel.outcome());
            }
        }

        private void fault(ReplayFault fault) {
            out.number(fault.tick()).word(fault.kind().name()).word(fault.detail());
            out.list(
                    fault.stack().lines(),
                    line -> out.word(line.file()).number(line.line()).word(line.method()));
            out.flag(fault.cutShort()).word(fault.reason());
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
            out.list(gone, shown -> out.number(shown.id()));
            out.list(changed, shown -> {
                out.number(shown.id()).word(shown.sprite()).decimal(shown.x()).decimal(shown.y());
                pose(shown.pose());
            });
        }

        /** A pose is spelt out once, and is a number from then on. */
        private void pose(Pose pose) {
            // A record's own hash code is slow without the optimising compiler, and on a grid every pose is this one.
            Integer known =
                    Objects.equals(pose, Pose.SQUARE) ? Integer.valueOf(0) : poses.putIfAbsent(pose, poses.size());
            out.number(known == null ? -1 : known);
            if (known == null) {
                out.decimal(pose.width()).decimal(pose.height()).decimal(pose.angle());
                out.flag(pose.mirrored()).word(pose.variant());
            }
        }
    }

    private static final class Unpacker {
        private final BinaryReader in;
        private final Map<Integer, Shown> visible = new TreeMap<>();
        private final List<Pose> poses = new ArrayList<>(List.of(Pose.SQUARE));
        private List<Shown> screen = List.of();
        private Panel panel = Panel.EMPTY;

        Unpacker(BinaryReader in) {
            this.in = in;
        }

        ReplayTrace trace() {
            return new ReplayTrace(
                    in.list(this::frame), in.flag() ? fault() : null, in.map(() -> new TreeSet<>(in.words())));
        }

        private Frame frame() {
            return new Frame(
                    in.number(),
                    in.flag(),
                    STATUS_CODES.get(in.number()),
                    in.number(),
                    in.number(),
                    in.number(),
                    in.word(),
                    in.words(),
                    screen(),
                    panel());
        }

        private ReplayFault fault() {
            return new ReplayFault(
                    in.number(),
                    ReplayFault.Kind.valueOf(in.word()),
                    in.word(),
                    new StudentStackTrace(in.list(() -> new SourceLine(in.word(), in.number(), in.word()))),
                    in.flag(),
                    in.word());
        }

        private List<Shown> screen() {
            List<Integer> gone = in.list(in::number);
            List<Shown> changed = in.list(() -> new Shown(in.number(), in.word(), in.decimal(), in.decimal(), pose()));
            if (!gone.isEmpty() || !changed.isEmpty()) {
                gone.forEach(visible::remove);
                changed.forEach(shown -> visible.put(shown.id(), shown));
                screen = List.copyOf(visible.values());
            }
            return screen;
        }

        private Pose pose() {
            int known = in.number();
            if (known < 0) {
                poses.add(new Pose(in.decimal(), in.decimal(), in.decimal(), in.flag(), in.word()));
            }
            return poses.get(known < 0 ? poses.size() - 1 : known);
        }

        private Panel panel() {
            if (in.flag()) {
                panel = new Panel(Collections.unmodifiableMap(in.map(in::number)), in.word(), in.word());
            }
            return panel;
        }
    }
}
