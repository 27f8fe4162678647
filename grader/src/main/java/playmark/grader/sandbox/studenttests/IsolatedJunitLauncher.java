package playmark.grader.sandbox.studenttests;

import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The JUnit launcher, with no listener, extension or setting taken from the class path or the system properties. */
final class IsolatedJunitLauncher {
    private static final Map<String, String> SETTINGS = Map.of(
            "junit.jupiter.extensions.autodetection.enabled", "false",
            "junit.jupiter.execution.parallel.enabled", "false",
            "junit.jupiter.execution.timeout.mode", "disabled",
            "junit.jupiter.execution.order.random.seed", "0",
            "junit.platform.stacktrace.pruning.enabled", "false");
    private static final Launcher LAUNCHER = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .build());

    private IsolatedJunitLauncher() {}

    /** Runs one class's tests, if it has any. JUnit refuses a whole launch for one bad class, so each has its own. */
    static void run(String className, ClassLoader loader, TestOutcomeListener listener) {
        boolean more = true;
        while (more && !listener.cancellation().isCancellationRequested()) {
            more = inNewThread(() -> attempt(className, loader, listener, DiscoverySelectors::selectClass));
        }
    }

    /** Runs one test again, by itself. */
    static void rerun(TestOutcomeListener.PassedTest test, ClassLoader loader, TestOutcomeListener listener) {
        boolean unused = inNewThread(() -> {
            // JUnit finds the class in an id by its name.
            Thread.currentThread().setContextClassLoader(loader);
            return attempt(test.className(), loader, listener, type -> DiscoverySelectors.selectUniqueId(test.id()));
        });
    }

    /** Mockito keeps its state in the thread, and a launch that is cut short leaves a session open there. */
    private static boolean inNewThread(Supplier<Boolean> launch) {
        return CompletableFuture.supplyAsync(launch, IsolatedJunitLauncher::runInThread)
                .join();
    }

    /** Waits for the thread to end, so that quick launches do not pile threads up against Autolab's limit. */
    private static void runInThread(Runnable task) {
        var thread = new Thread(task, "student-tests");
        thread.setDaemon(true);
        try {
            thread.start();
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (OutOfMemoryError noThreads) {
            // As an error, it would be taken for the tests' own use of memory.
            throw new IllegalStateException("the machine allows no more threads", noThreads);
        }
    }

    /** Returns whether tests may be left to run, as they are when JUnit lets an OutOfMemoryError end the launch. */
    private static boolean attempt(
            String className,
            ClassLoader loader,
            TestOutcomeListener listener,
            Function<Class<?>, DiscoverySelector> selector) {
        MockitoSetup.onEachCall(listener::mockCalled);
        listener.beginClass(className);
        try {
            launch(loader.loadClass(className), listener, selector);
            return false;
        } catch (ClassNotFoundException | RuntimeException | Error thrown) {
            return listener.abandon(thrown);
        }
    }

    private static void launch(
            Class<?> type, TestOutcomeListener listener, Function<Class<?>, DiscoverySelector> selector) {
        boolean runsInsideAnother = type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
        if (runsInsideAnother || Modifier.isAbstract(type.getModifiers())) {
            return;
        }
        PostDiscoveryFilter notYetRun = test -> FilterResult.includedIf(!listener.isDone(test.getUniqueId()));
        LAUNCHER.execute(LauncherDiscoveryRequestBuilder.request()
                .selectors(selector.apply(type))
                .filters(EngineFilter.includeEngines("junit-jupiter"), notYetRun)
                .enableImplicitConfigurationParameters(false)
                .configurationParameters(SETTINGS)
                .forExecution()
                .listeners(listener)
                .cancellationToken(listener.cancellation())
                .build());
    }
}
