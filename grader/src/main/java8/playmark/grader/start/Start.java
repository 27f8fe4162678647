package playmark.grader.start;

/** Starts the command line, or tells an older Java what is needed. */
public final class Start {
    private static final double JAVA_17_CLASSES = 61;
    private static final int OUR_FAULT = 3;

    private Start() {}

    public static void main(String[] args) throws ReflectiveOperationException {
        if (Double.parseDouble(System.getProperty("java.class.version")) < JAVA_17_CLASSES) {
            System.err.println("playmark: needs a JDK, 17 or newer, but " + System.getProperty("java.home")
                    + " is Java " + System.getProperty("java.version") + ". Install one, and set JAVA_HOME to it.");
            System.exit(OUR_FAULT);
        }
        Class.forName("playmark.grader.app.cli.Playmark")
                .getMethod("main", String[].class)
                .invoke(null, (Object) args);
    }
}
