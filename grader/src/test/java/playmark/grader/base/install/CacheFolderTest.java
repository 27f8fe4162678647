package playmark.grader.base.install;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playmark.grader.fixtures.Packing;

class CacheFolderTest {
    @TempDir
    private Path home;

    @Test
    void itLiesInTheHomeFolderUnlessAnotherIsNamed() {
        assertThat(CacheFolder.usual(Map.of("HOME", home.toString()))).contains(home.resolve(".cache/playmark"));
        assertThat(CacheFolder.usual(Map.of("HOME", "other", "XDG_CACHE_HOME", home.toString())))
                .contains(home.resolve("playmark"));
    }

    @Test
    void aHomeThatCannotHoldItIsPassedOver() {
        String file = Packing.file(home.resolve("file"), "").toString();

        assertThat(CacheFolder.usual(Map.of("HOME", file))).isEmpty();
        assertThat(CacheFolder.usual(Map.of("HOME", "relative"))).isEmpty();
        assertThat(CacheFolder.usual(Map.of("HOME", "\0"))).isEmpty();
    }
}
