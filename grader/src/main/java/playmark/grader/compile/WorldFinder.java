package playmark.grader.compile;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import playmark.arcade.ArcadeWorld;
import playmark.skeleton.GameWorld;

/** Finds a submission's world from its class files, without loading any. */
public final class WorldFinder {
    private static final Set<String> PROVIDED_WORLDS =
            Set.of(Type.getInternalName(GameWorld.class), Type.getInternalName(ArcadeWorld.class));
    private static final String USUAL_NAME = "StudentWorld";

    private final Map<String, ClassNode> headers = new TreeMap<>();

    private WorldFinder(Classes classes) {
        for (byte[] bytes : classes.byName().values()) {
            var header = new ClassNode();
            new ClassReader(bytes).accept(header, ClassReader.SKIP_CODE);
            headers.put(header.name, header);
        }
    }

    /**
     * Picks the concrete subclass of {@code GameWorld} that has a constructor without parameters. Of several, it picks
     * the only one that none of the others extends, or else the only one called {@code StudentWorld}.
     */
    public static Result find(Classes classes) {
        return new WorldFinder(classes).choose();
    }

    private Result choose() {
        List<ClassNode> worlds = headers.values().stream()
                .filter(type -> PROVIDED_WORLDS.stream().anyMatch(world -> descends(type, world)))
                .toList();
        if (worlds.isEmpty()) {
            return new Problem("No class extends GameWorld, so there is no game to run. Is StudentWorld.java missing?");
        }
        List<ClassNode> concrete = worlds.stream()
                .filter(type -> (type.access & Opcodes.ACC_ABSTRACT) == 0)
                .toList();
        if (concrete.isEmpty()) {
            return new Problem("Every class that extends GameWorld is abstract, so none can be made: " + names(worlds)
                    + ". Your world must not be abstract.");
        }
        List<ClassNode> usable =
                concrete.stream().filter(WorldFinder::needsNoArguments).toList();
        if (usable.isEmpty()) {
            return new Problem("Your world needs a constructor that takes no arguments, and there is none in "
                    + names(concrete) + ".");
        }
        List<ClassNode> leaves = usable.stream()
                .filter(type -> usable.stream().noneMatch(other -> descends(other, type.name)))
                .toList();
        List<ClassNode> chosen = leaves.size() == 1
                ? leaves
                : usable.stream()
                        .filter(type -> ("/" + type.name).endsWith("/" + USUAL_NAME))
                        .toList();
        return chosen.size() == 1
                ? new Found(binaryName(chosen.get(0)))
                : new Problem("Several classes could be your world: " + names(usable)
                        + ". Keep one, or call just one of them " + USUAL_NAME + ".");
    }

    private boolean descends(ClassNode type, String ancestor) {
        if (type.superName == null) {
            return false;
        }
        ClassNode parent = headers.get(type.superName);
        return type.superName.equals(ancestor) || (parent != null && descends(parent, ancestor));
    }

    private static boolean needsNoArguments(ClassNode type) {
        return type.methods.stream().anyMatch(method -> method.name.equals("<init>") && method.desc.equals("()V"));
    }

    private static String names(List<ClassNode> types) {
        return types.stream().map(WorldFinder::binaryName).collect(Collectors.joining(", "));
    }

    private static String binaryName(ClassNode type) {
        return type.name.replace('/', '.');
    }

    /** The world, or why there is none. */
    public sealed interface Result {}

    /** The world, by its binary name. */
    public record Found(String worldClass) implements Result {}

    /** Why no world could be chosen, in words for the student. */
    public record Problem(String message) implements Result {}
}
