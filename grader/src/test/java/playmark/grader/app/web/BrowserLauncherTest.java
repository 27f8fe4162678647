package playmark.grader.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BrowserLauncherTest {
    @Test
    void theUsersBrowserComesBeforeTheSystemsAndWithNoDesktopThereIsNone() {
        URI address = URI.create("http://127.0.0.1:8000/token/");
        String url = address.toString();
        assertThat(BrowserLauncher.commands(address, "Linux", Map.of())).isEmpty();
        assertThat(BrowserLauncher.commands(address, "Linux", Map.of("DISPLAY", ":0", "BROWSER", "viewer --app=%s")))
                .containsExactly(List.of("viewer", "--app=" + url), List.of("xdg-open", url));
        assertThat(BrowserLauncher.commands(address, "Mac OS X", Map.of("BROWSER", "viewer")))
                .containsExactly(List.of("viewer", url), List.of("open", url));
        assertThat(BrowserLauncher.commands(address, "Windows 11", Map.of()))
                .containsExactly(List.of("rundll32", "url.dll,FileProtocolHandler", url));
    }
}
