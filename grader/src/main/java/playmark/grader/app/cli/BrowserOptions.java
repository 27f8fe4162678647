package playmark.grader.app.cli;

import picocli.CommandLine.Option;
import playmark.grader.app.web.BrowserLauncher;
import playmark.grader.app.web.LoopbackServer;
import playmark.grader.base.read.InputException;

/** Where a command serves its page, and whether it opens it. */
final class BrowserOptions {
    private static final int LAST_PORT = 65_535;

    @Option(names = "--port", paramLabel = "N", description = "The port on 127.0.0.1. Default: any that is free.")
    private int port;

    @Option(names = "--no-open", description = "Prints the address, and opens no browser.")
    private boolean noOpen;

    boolean anyGiven() {
        return port != 0 || noOpen;
    }

    int port() {
        if (port < 0 || port > LAST_PORT) {
            throw new InputException("--port must be from 0 to " + LAST_PORT);
        }
        return port;
    }

    /** Prints the page's address, opens it, and waits until it quits. */
    void show(LoopbackServer server, AssignmentSubcommand command) {
        command.say(server.address().toString());
        command.out().flush();
        boolean opened = !noOpen && BrowserLauncher.open(server.address());
        command.warn(
                (opened ? "It is opening in your browser." : "Open that address in a browser.") + " Ctrl-C stops.");
        server.await();
    }
}
