package playmark.grader.sandbox.rewrite;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.objectweb.asm.Type;
import playmark.arcade.ArcadeWorld;
import playmark.grader.base.bytecode.LibraryClassLookup;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.install.GameLibrary;
import playmark.grader.base.text.Phrases;
import playmark.skeleton.GameWorld;

/**
 * What student code may use of the classes that are not its own. A member is judged by the type that the code names
 * and not by the one that declares it, since that differs from one JDK to the next.
 */
public final class AllowList {
    private static final List<AllowListEntry> EVERYTHING = List.of(AllowListEntry.of(List.of("*")));

    static final AllowList GAME = new AllowList("allowed-jdk.txt");
    static final AllowList TESTS = new AllowList("allowed-jdk.txt", "allowed-in-tests.txt");

    /** What a type inherits from these is judged as theirs, so that any exception can be asked for its message. */
    private static final List<Class<?>> ROOTS = List.of(Object.class, Throwable.class, Enum.class);

    private final Map<String, List<AllowListEntry>> byPackage = new HashMap<>();
    private final Map<Class<?>, List<AllowListEntry>> entriesByType = new ConcurrentHashMap<>();

    private AllowList(String... resources) {
        for (String resource : resources) {
            WordListFileReader.read(resource)
                    .forEach((name, lines) -> byPackage.put(
                            name, lines.stream().map(AllowListEntry::of).toList()));
        }
        byPackage.put(GameWorld.class.getPackageName(), EVERYTHING);
        byPackage.put(ArcadeWorld.class.getPackageName(), EVERYTHING);
    }

    /** Whether a mock of a type can do no more than a subclass that the student wrote. */
    public static boolean mayMock(Class<?> type) {
        if (type.getClassLoader() instanceof StudentClassLoader) {
            return type.isInterface() || mayMock(type.getSuperclass());
        }
        String name = Type.getInternalName(type);
        return GAME.lists(name)
                && Arrays.stream(type.getDeclaredConstructors())
                        .allMatch(each -> GAME.allows(new MemberReference(
                                name, MemberReference.CONSTRUCTOR, Type.getConstructorDescriptor(each))));
    }

    boolean lists(String type) {
        return !entries(type).isEmpty();
    }

    boolean allowsSomeConstructor(String type) {
        return lists(type) && entries(type).get(0).allowsSomeConstructor();
    }

    boolean allows(MemberReference member) {
        List<AllowListEntry> entries = entries(member.owner());
        if (member.isConstructor()) {
            return !entries.isEmpty() && entries.get(0).allows(member);
        }
        return allAllow(entries, member) || isAllowedInARoot(member);
    }

    private boolean isAllowedInARoot(MemberReference member) {
        return ROOTS.stream().anyMatch(root -> {
            MemberReference inherited = member.through(Type.getInternalName(root));
            return LibraryClassLookup.find(member.owner())
                            .filter(root::isAssignableFrom)
                            .isPresent()
                    && LibraryClassLookup.passesOn(inherited)
                    && allAllow(entries(inherited.owner()), member);
        });
    }

    private static boolean allAllow(List<AllowListEntry> entries, MemberReference member) {
        return !entries.isEmpty() && entries.stream().allMatch(entry -> entry.allows(member));
    }

    /** A type's own entry, then its supertypes' exceptions. There are none if it is not listed. */
    private List<AllowListEntry> entries(String type) {
        return LibraryClassLookup.find(type)
                .map(found -> entriesByType.computeIfAbsent(found, this::gather))
                .orElse(List.of());
    }

    private List<AllowListEntry> gather(Class<?> type) {
        if (entry(type).isEmpty()) {
            return List.of();
        }
        return LibraryClassLookup.lineage(type).stream()
                .flatMap(each -> entry(each).filter(entry -> each.equals(type) || !entry.only()).stream())
                .toList();
    }

    private Optional<AllowListEntry> entry(Class<?> type) {
        String name = Phrases.simpleName(type.getName());
        String packageName = type.getPackageName();
        boolean isGames = packageName.startsWith("playmark.")
                && GameLibrary.all().stream()
                        .anyMatch(game -> game.studentPackage().equals(packageName));
        return (isGames ? EVERYTHING : byPackage.getOrDefault(packageName, List.of()))
                .stream().filter(entry -> entry.namesType(name)).findFirst();
    }
}
