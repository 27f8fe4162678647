package playmark.grader.unittests;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** The JVM-wide settings that a test may change and forget to put back. */
record JvmSettings(
        Properties properties,
        Locale locale,
        Locale formatLocale,
        Locale displayLocale,
        TimeZone zone,
        InputStream in,
        PrintStream out,
        PrintStream err) {

    static JvmSettings save() {
        return new JvmSettings(
                (Properties) System.getProperties().clone(),
                Locale.getDefault(),
                Locale.getDefault(Locale.Category.FORMAT),
                Locale.getDefault(Locale.Category.DISPLAY),
                TimeZone.getDefault(),
                System.in,
                System.out,
                System.err);
    }

    void restore() {
        System.setProperties(properties);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.FORMAT, formatLocale);
        Locale.setDefault(Locale.Category.DISPLAY, displayLocale);
        TimeZone.setDefault(zone);
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
    }
}
