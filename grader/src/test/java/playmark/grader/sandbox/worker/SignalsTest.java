package playmark.grader.sandbox.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
class SignalsTest {
    private static final TimeLimits ENDLESS = new TimeLimits(600_000, 600_000, 600_000, Set.of());

    /** Its first scenario ends, and its second never does. */
    private static WorkerRequest hanging() {
        RunnableSolution program = Games.guarded("if (getLevel() == 1) " + Games.ENDLESS_STREAM);
        return new WorkerRequest.Replay(program, Games.LIMITS, Games.scripts(2), List.of(), ENDLESS);
    }

    /** Prints a line when its worker has begun to hang. */
    static final class Parent {
        private Parent() {}

        public static void main(String[] args) {
            new ReplaceableWorker(WorkerRole.REPLAY).ask(hanging(), 2, byte[].class, first -> {
                System.out.println();
                return true;
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "off"})
    void aStuckWorkerEndsWhenItsParentIsKilled(String sandbox) throws IOException, InterruptedException {
        var builder = new ProcessBuilder(Jvms.command(Parent.class));
        builder.environment().put("PLAYMARK_SANDBOX", sandbox);
        Process parent = builder.start();
        List<ProcessHandle> workers = new ArrayList<>();
        try {
            assertThat(parent.getInputStream().read()).isEqualTo('\n');
            parent.descendants().forEach(workers::add);
            assertThat(workers).isNotEmpty();
            parent.destroyForcibly();
            while (workers.stream().anyMatch(SignalsTest::isRunning)) {
                Thread.sleep(20);
            }
        } finally {
            parent.destroyForcibly();
            workers.forEach(ProcessHandle::destroyForcibly);
        }
    }

    /** A container with no init leaves a dead orphan as a zombie, which Java takes to be alive. */
    private static boolean isRunning(ProcessHandle process) {
        try {
            return !Files.readString(Path.of("/proc/" + process.pid() + "/stat"))
                    .contains(") Z ");
        } catch (IOException gone) {
            return false;
        }
    }

    private static boolean losesAScenarioWhen(Consumer<ProcessHandle> signal) {
        try (var slot = new ReplaceableWorker(WorkerRole.REPLAY)) {
            ProcessHandle worker = slot.start().handle();
            return slot.ask(hanging(), 2, byte[].class, first -> {
                        signal.accept(worker);
                        return true;
                    })
                    .isPresent();
        }
    }

    /** SIGTERM takes the same path as Ctrl-C, and unlike SIGINT is not ignored when the build runs in the background. */
    @Test
    void aWorkerThatIsToldToStopIsOurFailureAndNotTheStudents() {
        assertThatThrownBy(() -> losesAScenarioWhen(ProcessHandle::destroy))
                .isInstanceOf(WorkerFailureException.class)
                .hasMessageContaining("interrupted");
    }

    @Test
    void aWorkerThatIsKilledOnceCostsTheStudentNothing() {
        assertThat(losesAScenarioWhen(ProcessHandle::destroyForcibly)).isFalse();
    }
}
