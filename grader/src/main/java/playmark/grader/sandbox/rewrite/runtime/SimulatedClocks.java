package playmark.grader.sandbox.rewrite.runtime;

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
public final class SimulatedClocks {
    private static final long START = Instant.parse("2024-01-01T12:00:00Z").toEpochMilli();
    private static long elapsedMillis;

    private SimulatedClocks() {}

    static void restart() {
        elapsedMillis = 0;
    }

    private static long pass(long millis) {
        StaticInitialiserHooks.dependOnScenario();
        elapsedMillis += millis;
        return elapsedMillis;
    }

    @ReplacesJdkMethod(System.class)
    public static long currentTimeMillis() {
        return START + pass(1);
    }

    @ReplacesJdkMethod(System.class)
    public static long nanoTime() {
        return TimeUnit.MILLISECONDS.toNanos(pass(1));
    }

    @ReplacesJdkMethod(Thread.class)
    public static void sleep(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        pass(millis);
    }

    @ReplacesJdkMethod(Thread.class)
    public static void sleep(long millis, int nanos) {
        sleep(millis);
    }

    @ReplacesJdkMethod(value = TimeUnit.class, instance = true)
    public static void sleep(TimeUnit unit, long length) {
        pass(Math.max(0, unit.toMillis(length)));
    }

    @ReplacesJdkMethod(Clock.class)
    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    @ReplacesJdkMethod(Clock.class)
    public static Clock systemDefaultZone() {
        return systemUTC();
    }

    @ReplacesJdkMethod(Clock.class)
    public static Clock system(ZoneId zone) {
        InstantSource source = system();
        return source.withZone(zone);
    }

    @ReplacesJdkMethod(InstantSource.class)
    public static InstantSource system() {
        return () -> Instant.ofEpochMilli(currentTimeMillis());
    }

    @ReplacesJdkMethod(Clock.class)
    public static Clock tickMillis(ZoneId zone) {
        return system(zone);
    }

    @ReplacesJdkMethod(Clock.class)
    public static Clock tickSeconds(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofSeconds(1));
    }

    @ReplacesJdkMethod(Clock.class)
    public static Clock tickMinutes(ZoneId zone) {
        return Clock.tick(system(zone), Duration.ofMinutes(1));
    }

    @ReplacesJdkMethod(Calendar.class)
    public static Calendar getInstance() {
        return getInstance(Locale.US);
    }

    @ReplacesJdkMethod(Calendar.class)
    public static Calendar getInstance(Locale locale) {
        return getInstance(TimeZone.getTimeZone(ZoneOffset.UTC), locale);
    }

    @ReplacesJdkMethod(Calendar.class)
    public static Calendar getInstance(TimeZone zone) {
        return getInstance(zone, Locale.US);
    }

    @ReplacesJdkMethod(Calendar.class)
    public static Calendar getInstance(TimeZone zone, Locale locale) {
        Calendar calendar = Calendar.getInstance(zone, locale);
        setToNow(calendar);
        return calendar;
    }

    public static void setToNow(Calendar calendar) {
        calendar.setTimeInMillis(currentTimeMillis());
    }
}
