package playmark.grader.sandbox.rewrite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.bytecode.LibraryClassLookup;

class AllowListTest {
    /** A mistyped exception would allow what it meant to refuse. */
    @ParameterizedTest
    @ValueSource(strings = {"allowed-jdk.txt", "allowed-in-tests.txt"})
    void everyTypeAndMemberThatIsNamedExists(String resource) {
        WordListFileReader.read(resource).forEach((packageName, lines) -> {
            for (AllowListEntry entry : lines.stream().map(AllowListEntry::of).toList()) {
                List<String> types = entry.types().stream()
                        .filter(type -> !type.contains("*"))
                        .map(type -> packageName.replace('.', '/') + "/" + type)
                        .toList();
                assertThat(types).allMatch(type -> LibraryClassLookup.find(type).isPresent());
                if (types.size() == entry.types().size()) {
                    assertThat(entry.members())
                            .allMatch(pattern -> pattern.startsWith("new") || exists(pattern, types));
                }
            }
        });
    }

    private static boolean exists(String pattern, List<String> types) {
        var alone = new AllowListEntry(List.of(), true, List.of(pattern));
        return types.stream()
                .flatMap(type -> LibraryClassLookup.membersOf(type).keySet().stream())
                .anyMatch(alone::allows);
    }
}
