package playmark.grader.app.web;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** Opens an address in the user's browser. */
public final class BrowserLauncher {
    private static final int MILLIS_TO_FAIL = 1500;

    private BrowserLauncher() {}

    /** Says whether a browser seems to have taken the address. */
    public static boolean open(URI address) {
        return commands(address, System.getProperty("os.name"), System.getenv()).stream()
                .anyMatch(BrowserLauncher::starts);
    }

    /** What to try, in order. {@code BROWSER} is a list of commands, in which %s may stand for the address. */
    static List<List<String>> commands(URI address, String system, Map<String, String> environment) {
        String url = address.toString();
        List<List<String>> commands = new ArrayList<>();
        for (String chosen : environment.getOrDefault("BROWSER", "").split(File.pathSeparator, -1)) {
            if (!chosen.isBlank()) {
                commands.add(command(chosen.strip(), url));
            }
        }
        if (system.startsWith("Windows")) {
            commands.add(List.of("rundll32", "url.dll,FileProtocolHandler", url));
        } else if (system.startsWith("Mac")) {
            commands.add(List.of("open", url));
        } else if (environment.containsKey("DISPLAY") || environment.containsKey("WAYLAND_DISPLAY")) {
            // With no desktop it would start a text browser, which cannot play.
            commands.add(List.of("xdg-open", url));
        }
        return commands;
    }

    private static List<String> command(String chosen, String url) {
        if (new File(chosen).isFile()) {
            return List.of(chosen, url);
        }
        String line = chosen.contains("%s") ? chosen.replace("%s", url) : chosen + " " + url;
        return List.of(line.split(" +", -1));
    }

    /** Some commands return at once, and others only when the browser is closed. */
    private static boolean starts(List<String> command) {
        try {
            Process process = new ProcessBuilder(command)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
            process.getOutputStream().close();
            return process.onExit()
                    .thenApply(ended -> ended.exitValue() == 0)
                    .completeOnTimeout(true, MILLIS_TO_FAIL, TimeUnit.MILLISECONDS)
                    .join();
        } catch (IOException notInstalled) {
            return false;
        }
    }
}
