package playmark.grader.authoring.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.pitest.classinfo.ClassName;

class CheckerJarBuilderTest {
    @Test
    void everyClassAndServiceOfPitIsLeftOut() throws IOException, URISyntaxException {
        var pit = new File(ClassName.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (var jar = new ZipFile(pit)) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .filteredOn(name -> name.matches(".*\\.class|META-INF/services/.+"))
                    .isNotEmpty()
                    .allMatch(CheckerJarBuilder::isForMutants);
        }
    }
}
