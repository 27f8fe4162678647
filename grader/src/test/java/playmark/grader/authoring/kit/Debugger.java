package playmark.grader.authoring.kit;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.connect.ListeningConnector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.EventSet;
import com.sun.jdi.request.ClassPrepareRequest;
import java.util.Map;

/** Does what an IDE's debugger does, on a free loopback port. */
final class Debugger implements AutoCloseable {
    private final ListeningConnector connector = Bootstrap.virtualMachineManager().listeningConnectors().stream()
            .filter(each -> each.name().equals("com.sun.jdi.SocketListen"))
            .findFirst()
            .orElseThrow();
    private final Map<String, Connector.Argument> arguments = connector.defaultArguments();

    /** Starts to listen, and gives the flag that makes a JVM connect. */
    String listen() throws Exception {
        arguments.get("localAddress").setValue("127.0.0.1");
        arguments.get("timeout").setValue("300000");
        String port = connector.startListening(arguments).replaceFirst(".*:", "");
        arguments.get("port").setValue(port);
        return "-agentlib:jdwp=transport=dt_socket,server=n,suspend=y,address=127.0.0.1:" + port;
    }

    /** Waits for a breakpoint at a line, tells where it stopped and in what object, and lets the JVM go on. */
    String stopAt(String className, int line) throws Exception {
        VirtualMachine jvm = connector.accept(arguments);
        ClassPrepareRequest loading = jvm.eventRequestManager().createClassPrepareRequest();
        loading.addClassFilter(className);
        loading.enable();
        while (true) {
            EventSet events = jvm.eventQueue().remove();
            for (Event event : events) {
                if (event instanceof ClassPrepareEvent loaded) {
                    jvm.eventRequestManager()
                            .createBreakpointRequest(
                                    loaded.referenceType().locationsOfLine(line).get(0))
                            .enable();
                } else if (event instanceof BreakpointEvent hit) {
                    String seen = hit.location().sourceName() + ":"
                            + hit.location().lineNumber() + " in "
                            + hit.thread().frame(0).thisObject().referenceType().name();
                    jvm.dispose();
                    return seen;
                }
            }
            events.resume();
        }
    }

    @Override
    public void close() throws Exception {
        connector.stopListening(arguments);
    }
}
