package playmark.grader.base.write;

/** A results folder may be copied to Windows, whatever system wrote it. */
public final class WindowsFileNames {
    private WindowsFileNames() {}

    /** Whether a name is a device's there, with or without an ending. */
    public static boolean isReserved(String name) {
        return name.matches("(?is)(con|prn|aux|nul|com\\d|lpt\\d)(\\..*)?");
    }
}
