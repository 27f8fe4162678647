package playmark.grader.guard.runtime;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Calendar;
import java.util.Locale;
import java.util.TimeZone;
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

    @Replaces(Clock.class)
    public static Clock tickMillis(ZoneId zone) {
        return system(zone);
    }

    @Replaces(Clock.class)
    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    @Replaces(Clock.class)
    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    @Replaces(Calendar.class)
    public static Calendar getInstance() {
        return getInstance(Locale.US);
    }

    @Replaces(Calendar.class)
    public static Calendar getInstance(Locale locale) {
        return getInstance(TimeZone.getTimeZone(ZoneOffset.UTC), locale);
    }

    @Replaces(Calendar.class)
    public static Calendar getInstance(TimeZone zone) {
        return getInstance(zone, Locale.US);
    }

    @Replaces(Calendar.class)
    public static Calendar getInstance(TimeZone zone, Locale locale) {
        Calendar calendar = Calendar.getInstance(zone, locale);
        setToNow(calendar);
        return calendar;
    }

    public static void setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }
}
