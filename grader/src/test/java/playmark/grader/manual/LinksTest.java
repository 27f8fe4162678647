package playmark.grader.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.BugBlastFixtures.CHECKOUT;

import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import playmark.grader.base.read.FileTreeReader;

class LinksTest {
    private static final Pattern MENTION = Pattern.compile("\\bdocs/[\\w-]+\\.md");

    @ParameterizedTest
    @MethodSource("playmark.grader.manual.Page#all")
    void everyRelativeLinkAndAnchorResolves(Page page) {
        assertThat(page.links().map(URI::create).filter(link -> !link.isAbsolute()))
                .allSatisfy(link -> {
                    Path target = link.getPath().isEmpty()
                            ? page.file()
                            : page.file().resolveSibling(link.getPath()).normalize();
                    assertThat(target).exists();
                    if (link.getFragment() != null) {
                        assertThat(Page.read(target.toString()).anchors()).contains(link.getFragment());
                    }
                });
    }

    @Test
    void theReadmeLinksToEveryPageAndTheManualShowsEveryPicture() {
        List<String> linked = Stream.concat(
                        Page.read("README.md").links(),
                        Page.manual().stream()
                                .flatMap(Page::links)
                                .filter(link -> link.startsWith("images/"))
                                .map(link -> "docs/" + link))
                .toList();

        assertThat(FileTreeReader.read(CHECKOUT.resolve("docs"), any -> true).keySet())
                .allSatisfy(file -> assertThat(linked).contains("docs/" + file));
    }

    @Test
    void everyPageThatAMessageOrACommentNamesExists() {
        Stream<String> mentions = Stream.of("grader/src/main", "student-template", "reference", "test-scenarios")
                .flatMap(folder -> FileTreeReader.read(CHECKOUT.resolve(folder), LinksTest::isSource).values().stream())
                .flatMap(bytes -> MENTION.matcher(new String(bytes, StandardCharsets.UTF_8))
                        .results())
                .map(MatchResult::group)
                .distinct();

        assertThat(mentions)
                .isNotEmpty()
                .allSatisfy(page -> assertThat(CHECKOUT.resolve(page)).exists());
    }

    private static boolean isSource(String path) {
        return !("/" + path + "/").contains("/target/");
    }
}
