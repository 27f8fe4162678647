package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import playmark.engine.Game.Look;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;

/** A student's classes, the roles that they play, and which of their code ran for each. */
final class ClassesWithRoles {
    private final JavaClasses classes;
    private final MethodInstructions code;
    private final String worldClass;
    private final PlayProfile profile;
    private final Set<String> onScreen;
    private final Map<String, Set<String>> methodsRun = new HashMap<>();
    private final Map<String, List<JavaClass>> drawers = new TreeMap<>();

    /** Takes the ids of the sprites that the rules are about. One that was never drawn is looked for in the code. */
    ClassesWithRoles(
            CompiledClasses compiled,
            String worldClass,
            Set<String> sprites,
            Map<String, Set<String>> drawnBy,
            PlayProfile profile) {
        this.profile = profile;
        this.onScreen = drawnBy.keySet();
        this.classes = ArchUnitImporter.read(compiled);
        this.code = new MethodInstructions(compiled);
        this.worldClass = worldClass;
        Map<String, Set<String>> roles = SpriteUseFinder.drawersBySprite(code);
        roles.keySet().retainAll(sprites);
        roles.putAll(drawnBy);
        roles.forEach((sprite, names) -> drawers.put(
                sprite,
                names.stream()
                        .filter(classes::contain)
                        .sorted()
                        .map(classes::get)
                        .toList()));
    }

    JavaClasses classes() {
        return classes;
    }

    PlayProfile profile() {
        return profile;
    }

    JavaClass ownerOf(Body body) {
        return classes.get(MethodInstructions.binaryName(body.owner().name));
    }

    /** Whether this is the world, or a class above it. */
    boolean isWorld(JavaClass type) {
        return isA(type, GameWorld.class);
    }

    boolean ranFor(Body body, String sprite) {
        return methodsRun.computeIfAbsent(sprite, profile::methodsRunFor).contains(body.key());
    }

    /** Whether the replays show all that runs for a kind. A crash, or a feature that is missing, may keep it from acting. */
    boolean wasPlayedOut(Look sprite) {
        return profile.whole() && onScreen.contains(sprite.id());
    }

    /** The methods of a class that do real work, and that some code calls. */
    Stream<Body> workingMethods(JavaClass type) {
        return code.bodiesOf(type).filter(body -> MethodWork.isReal(body.method()) && code.isCalled(body));
    }

    MethodInstructions code() {
        return code;
    }

    Optional<JavaClass> find(String binaryName) {
        return classes.contain(binaryName) ? Optional.of(classes.get(binaryName)) : Optional.empty();
    }

    Optional<JavaClass> world() {
        return find(worldClass);
    }

    boolean isOwn(JavaClass type) {
        return classes.contain(type.getName());
    }

    /** Whether a class was seen drawing this sprite, or is written to. */
    boolean drew(Look sprite) {
        return !drawers.getOrDefault(sprite.id(), List.of()).isEmpty();
    }

    /** The classes that drew any of these sprites. */
    List<JavaClass> drawersOf(Collection<Look> sprites) {
        return sprites.stream()
                .flatMap(sprite -> drawers.getOrDefault(sprite.id(), List.of()).stream())
                .distinct()
                .toList();
    }

    /** The classes that drew any sprite but these. */
    List<JavaClass> drawersOfOthers(Collection<Look> sprites) {
        List<String> ids = sprites.stream().map(Look::id).toList();
        return drawers.entrySet().stream()
                .filter(entry -> !ids.contains(entry.getKey()))
                .flatMap(entry -> entry.getValue().stream())
                .distinct()
                .toList();
    }

    /** The ids of the sprites that this very class drew. */
    List<String> spritesOf(JavaClass type) {
        return drawers.entrySet().stream()
                .filter(entry -> entry.getValue().contains(type))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A class and those above it that the student wrote, nearest first. */
    List<JavaClass> lineage(JavaClass type) {
        return type.getClassHierarchy().stream().filter(this::isOwn).toList();
    }

    /** Those of some classes that are, or descend from, one of the student's. */
    List<JavaClass> below(JavaClass base, List<JavaClass> types) {
        return types.stream().filter(type -> lineage(type).contains(base)).toList();
    }

    /** The student's classes that all of these are or extend, nearest first. */
    List<JavaClass> sharedBy(List<JavaClass> types) {
        List<JavaClass> shared = new ArrayList<>(lineage(types.get(0)));
        types.forEach(type -> shared.retainAll(lineage(type)));
        return shared;
    }

    /** Whether this is a class of screen object, or a student's interface that one implements. */
    boolean isActor(JavaClass type) {
        return isA(type, ScreenObject.class)
                || (isOwn(type)
                        && type.isInterface()
                        && type.getAllSubclasses().stream().anyMatch(below -> isA(below, ScreenObject.class)));
    }

    /** Whether a type is or extends one of these, which ArchUnit cannot tell once the way up leaves its import. */
    boolean isA(JavaClass type, Class<?>... provided) {
        String name = type.getName().replace('.', '/');
        return Stream.of(provided).anyMatch(wanted -> code.hierarchy().isSubtype(name, wanted));
    }
}
