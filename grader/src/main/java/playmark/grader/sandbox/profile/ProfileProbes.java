package playmark.grader.sandbox.profile;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.grader.sandbox.rewrite.StudentClassLoader;
import playmark.skeleton.ScreenObject;
import playmark.skeleton.Sprite;
import playmark.stage.Ids;

/** What probed code calls as it runs. Like the work meter it is JVM-wide, and serves one replay at a time. */
public final class ProfileProbes {
    private static final int DEEPEST = 1 << 10;
    private static final int MOST_OBJECTS = 5_000;

    /** A student can override the getter, and a probe must run none of their code. */
    private static final VarHandle SPRITE = spriteField();

    private static final List<Object> MADE = new ArrayList<>();
    private static final boolean[][] CALLERS = new boolean[DEEPEST][];
    private static Kind[] kinds = {};

    private static boolean[] forNobody = new boolean[0];
    private static boolean[] current = forNobody;
    private static @Nullable ScreenObject lastEntered;
    private static boolean[] ofLastEntered = forNobody;
    private static LineTicks ticks = new LineTicks(0);
    private static int depth;
    private static boolean inInit;

    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Kind(Enum<?> sprite, boolean[] lines) {}

    private ProfileProbes() {}

    public static void line(int number) {
        current[number] = true;
        ticks.ran(number);
    }

    /** A method of an object on the screen begins. */
    @SuppressWarnings("ReferenceEquality") // A student's equals must not run.
    public static void enter(ScreenObject object) {
        CALLERS[depth++ & (DEEPEST - 1)] = current;
        if (object != lastEntered) {
            findKind(object);
        } else {
            current = ofLastEntered;
        }
    }

    /** This runs for most calls of an actor's method, so a known kind is found without looking at its class. */
    @SuppressWarnings("ReferenceEquality") // They are enum constants.
    private static void findKind(ScreenObject object) {
        Object own = (Sprite) SPRITE.get(object);
        for (Kind kind : kinds) {
            if (kind.sprite == own) {
                current = kind.lines;
                lastEntered = object;
                ofLastEntered = current;
                return;
            }
        }
        Enum<?> sprite = spriteOf(object);
        if (sprite != null) {
            current = new boolean[forNobody.length];
            kinds = Arrays.copyOf(kinds, kinds.length + 1);
            kinds[kinds.length - 1] = new Kind(sprite, current);
        }
    }

    public static void leave() {
        current = CALLERS[--depth & (DEEPEST - 1)];
    }

    /** A constructor of an object on the screen, or of one that holds such an object, ends. */
    public static void made(Object object) {
        if (MADE.size() < MOST_OBJECTS) {
            MADE.add(object);
        }
    }

    public static void beginInit() {
        inInit = true;
    }

    public static void endInit() {
        inInit = false;
    }

    static boolean isInInit() {
        return inInit;
    }

    /** Forgets all that was seen, and makes room for so many lines. */
    static void reset(int lines, LineTicks when) {
        ticks = when;
        when.beginReplay();
        forNobody = new boolean[lines];
        current = forNobody;
        lastEntered = null;
        depth = 0;
        inInit = false;
        kinds = new Kind[0];
        MADE.clear();
    }

    static List<Object> objectsMade() {
        return MADE;
    }

    /** Gives the lines that ran, and adds those that ran for each kind of object to its set. */
    static BitSet collect(Map<String, BitSet> linesByKind) {
        BitSet all = bits(forNobody);
        for (Kind kind : kinds) {
            BitSet lines = bits(kind.lines);
            all.or(lines);
            linesByKind
                    .computeIfAbsent(Ids.of(kind.sprite.name()), unused -> new BitSet())
                    .or(lines);
        }
        return all;
    }

    /** Null for a sprite of the student's own making. */
    static @Nullable Enum<?> spriteOf(ScreenObject object) {
        return (Sprite) SPRITE.get(object) instanceof Enum<?> sprite
                        && !(sprite.getDeclaringClass().getClassLoader() instanceof StudentClassLoader)
                ? sprite
                : null;
    }

    private static BitSet bits(boolean[] hits) {
        var bits = new BitSet();
        for (int i = 0; i < hits.length; i++) {
            if (hits[i]) {
                bits.set(i);
            }
        }
        return bits;
    }

    private static VarHandle spriteField() {
        try {
            return MethodHandles.privateLookupIn(ScreenObject.class, MethodHandles.lookup())
                    .findVarHandle(ScreenObject.class, "sprite", Sprite.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the skeleton's objects have no sprite", e);
        }
    }
}
