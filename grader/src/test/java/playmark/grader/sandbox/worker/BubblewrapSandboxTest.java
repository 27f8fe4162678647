package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BubblewrapSandboxTest {
    /** Prints what it can do with the file and the loopback port that it is given. */
    static final class Visitor {
        private Visitor() {}

        public static void main(String[] args) {
            Path file = Path.of(args[0]);
            System.out.println("runs");
            attempt("reads", () -> Files.readString(file));
            attempt(
                    "writes",
                    () -> Files.writeString(
                            Files.createDirectories(file.resolveSibling("made")).resolve("file"), ""));
            attempt("connects", () -> new Socket(InetAddress.getLoopbackAddress(), Integer.parseInt(args[1])).close());
            if (Visitor.class.getResource("/assignments/reference") != null) {
                System.out.println("finds the answers");
            }
            if (System.getenv("PATH") != null) {
                System.out.println("inherits the environment");
            }
        }

        private static void attempt(String name, Action action) {
            try {
                action.run();
                System.out.println(name);
            } catch (IOException refused) {
                System.err.println(refused);
            }
        }

        private interface Action {
            void run() throws IOException;
        }
    }

    private static List<String> visit(BubblewrapSandbox sandbox, Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("another submission.txt"), "text");
        try (var server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Process visitor = ChildProcesses.start(sandbox.wrap(
                    Jvms.command(Visitor.class, file.toString(), Integer.toString(server.getLocalPort()))));
            try {
                return new String(visitor.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                        .lines()
                        .toList();
            } finally {
                ChildProcesses.kill(visitor);
            }
        }
    }

    @Test
    void aSandboxedProcessRunsOurCodeButReachesNoFileOrSocketThatAPlainOneDoes(@TempDir Path folder)
            throws IOException {
        BubblewrapSandbox sandbox = BubblewrapSandbox.ofThisRun();
        assumeTrue(sandbox.whyOff().isEmpty(), sandbox.whyOff());
        assertThat(visit(sandbox, folder)).containsExactly("runs");
        assertThat(visit(new BubblewrapSandbox(List.of(), "off"), folder))
                .startsWith("runs", "reads", "writes", "connects");
        assertThat(ContainmentDescription.describe()).endsWith("bubblewrap sandbox.");
    }

    @Test
    void itSaysWhyItIsOff(@TempDir Path empty) {
        assertThat(BubblewrapSandbox.probe(Map.of("PLAYMARK_SANDBOX", "off"), "Linux")
                        .whyOff())
                .isEqualTo("PLAYMARK_SANDBOX is off");
        assertThat(BubblewrapSandbox.probe(Map.of(), "Mac OS X").whyOff()).isEqualTo("bubblewrap needs Linux");
        assertThat(BubblewrapSandbox.probe(Map.of("PATH", empty.toString()), "Linux")
                        .whyOff())
                .isEqualTo("bubblewrap is not installed");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Its stand-in for bubblewrap is a shell script")
    void aBubblewrapThatFailsIsLeftOut(@TempDir Path folder) throws IOException {
        Path fake = Files.writeString(folder.resolve("bwrap"), "#!/bin/sh\necho no namespaces >&2\nexit 1\n");
        assertThat(fake.toFile().setExecutable(true)).isTrue();
        BubblewrapSandbox sandbox = BubblewrapSandbox.probe(Map.of("PATH", folder.toString()), "Linux");
        assertThat(sandbox.whyOff()).isEqualTo("bubblewrap does not work here: no namespaces");
        assertThat(sandbox.wrap(List.of("java"))).containsExactly("java");
    }
}
