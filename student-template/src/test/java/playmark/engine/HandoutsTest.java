package playmark.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.arcade.ArcadeObject;
import playmark.arcade.TestMatch;

class HandoutsTest {
    private static final Set<String> JAVAS_OWN = Set.of("values", "valueOf", "equals", "hashCode", "toString");

    @ParameterizedTest
    @MethodSource("playmark.engine.Game#all")
    void aHandoutNamesAllThatIsPublicInItsGame(Game game) throws IOException, ClassNotFoundException {
        List<Class<?>> types = typesOf(game);
        if (!game.board().grid()) {
            types.addAll(List.of(ArcadeObject.class, TestMatch.class, TestMatch.Seen.class));
        }
        List<String> words =
                List.of(Files.readString(Path.of(game.id(), "HANDOUT.md")).split("\\W+"));

        assertThat(types.stream().flatMap(HandoutsTest::publicNames).filter(name -> !words.contains(name)))
                .isEmpty();
    }

    private static List<Class<?>> typesOf(Game game) throws IOException, ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        try (Stream<Path> files =
                Files.list(Path.of("src/main/java", game.studentPackage().replace('.', '/')))) {
            for (Path file :
                    files.filter(each -> !each.endsWith("package-info.java")).toList()) {
                types.add(Class.forName(game.studentPackage() + "."
                        + file.getFileName().toString().replace(".java", "")));
            }
        }
        types.removeIf(type -> type.isInstance(game) || !Modifier.isPublic(type.getModifiers()));
        return types;
    }

    private static Stream<String> publicNames(Class<?> type) {
        Stream<String> members = Stream.<Member>concat(
                        Stream.of(type.getDeclaredFields()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !JAVAS_OWN.contains(member.getName()))
                .map(Member::getName);
        return type.isMemberClass() ? members : Stream.concat(Stream.of(type.getSimpleName()), members);
    }
}
