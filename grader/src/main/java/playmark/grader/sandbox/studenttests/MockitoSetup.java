package playmark.grader.sandbox.studenttests;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.Optional;
import java.util.stream.Collectors;
import org.mockito.Mockito;
import org.mockito.exceptions.base.MockitoException;
import org.mockito.listeners.InvocationListener;
import org.mockito.listeners.MockCreationListener;

/** What the grader asks of Mockito. */
final class MockitoSetup {
    private static final String SETTINGS = MockitoSetup.class.getPackageName().replace('.', '/') + "/";
    private static final int LINES_SHOWN = 6;

    private MockitoSetup() {}

    /**
     * Mockito reads its settings once, through the context loader. Ours are in this package's folder, where it would
     * not look, so every other JVM with this jar keeps the default.
     */
    static void useSubclasses() {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(new ClassLoader(MockitoSetup.class.getClassLoader()) {
            @Override
            protected Enumeration<URL> findResources(String name) throws IOException {
                return getParent().getResources(SETTINGS + name);
            }
        });
        try {
            var unused = Mockito.mockingDetails(SETTINGS).isMock();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    /** Reports each call on any mock that this thread goes on to make. */
    static void onEachCall(Runnable listener) {
        InvocationListener calls = report -> listener.run();
        MockCreationListener creation =
                (mock, settings) -> settings.getInvocationListeners().add(calls);
        Mockito.framework().addListener(creation);
    }

    /** Finds and clears a stubbing or verification left unfinished, for which Mockito would blame the next test. */
    static Optional<Throwable> takeMisuse() {
        try {
            Mockito.validateMockitoUsage();
            return Optional.empty();
        } catch (MockitoException misuse) {
            return Optional.of(misuse);
        }
    }

    /** Shortens one of Mockito's messages, which run to a page. */
    static String explain(String message) {
        return message.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("-> at "))
                .takeWhile(line -> !line.startsWith("E.g.") && !line.startsWith("Example"))
                .limit(LINES_SHOWN)
                .collect(Collectors.joining(" "));
    }
}
