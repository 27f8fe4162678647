package playmark.grader.guard.runtime;

import java.time.Clock;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.GregorianCalendar;
import java.util.concurrent.TimeUnit;

/** Time that passes only when it is read or slept through, so that waiting for it is quick and always the same. */
public final class Clocks {
    private static final long START = Instant.parse("2024-01-01T12:00:00Z").toEpochMilli();
    private static long elapsedMillis;

    private Clocks() {}

    static void restart() {
        elapsedMillis = 0;
    }

    private static long pass(long millis) {
        Initialisers.dependOnScenario();
        elapsedMillis += millis;
        return elapsedMillis;
    }

    @Replaces(System.class)
    public static long currentTimeMillis() {
        return START + pass(1);
    }

    @Replaces(System.class)
    public static long nanoTime() {
        return TimeUnit.MILLISECONDS.toNanos(pass(1));
    }

    @Replaces(Thread.class)
    public static void sleep(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        pass(millis);
    }

    @Replaces(Thread.class)
    public static void sleep(long millis, int nanos) {
        sleep(millis);
    }

    @Replaces(value = TimeUnit.class, instance = true)
    public static void sleep(TimeUnit unit, long length) {
        pass(Math.max(0, unit.toMillis(length)));
    }

    @Replaces(Clock.class)
    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    @Replaces(Clock.class)
    public static Clock systemDefaultZone() {
        return systemUTC();
    }

    @Replaces(Clock.class)
    public static Clock system(ZoneId zone) {
        InstantSource source = system();
        return source.withZone(zone);
    }

    @Replaces(InstantSource.class)
    public static InstantSource system() {
        return () -> Instant.ofEpochMilli(currentTimeMillis());
    }

    @Replaces(Calendar.class)
    public static Calendar getInstance() {
        return GregorianCalendar.from(systemUTC().instant().atZone(ZoneOffset.UTC));
    }
}
