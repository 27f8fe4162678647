package playmark.grader.base.dates;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import playmark.grader.base.read.InputException;

/** Reads the calendar day of a date. The order of day and month is never guessed. */
final class CalendarDayReader {
    static final String EXAMPLE = "write it like 2026-03-08 23:59";

    private final Function<String, InputException> problem;
    private final List<String> numbers = new ArrayList<>();
    private final List<Month> months = new ArrayList<>();
    private final List<DayOfWeek> weekdays = new ArrayList<>();

    private CalendarDayReader(Function<String, InputException> problem) {
        this.problem = problem;
    }

    /** {@code problem} makes an error from the words that follow the date in its message. */
    static LocalDate read(String text, Function<String, InputException> problem) {
        var days = new CalendarDayReader(problem);
        List.of(text.toUpperCase(Locale.ROOT).split("[ ,./-]+", -1)).forEach(days::add);
        LocalDate day = days.day();
        if (days.weekdays.stream().anyMatch(weekday -> weekday != day.getDayOfWeek())) {
            throw problem.apply("has the wrong weekday: " + day + " is a "
                    + day.getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH));
        }
        return day;
    }

    private void add(String word) {
        if (word.matches("[0-9]{4}|[0-9]{1,2}(ST|ND|RD|TH)?")) {
            numbers.add(word.replaceAll("[A-Z]", ""));
        } else if (!word.matches("|AT|OF|THE|@")) {
            named(word, Month.values())
                    .ifPresentOrElse(
                            months::add,
                            () -> weekdays.add(named(word, DayOfWeek.values()).orElseThrow(this::unreadable)));
        }
    }

    private static <T extends Enum<T>> Optional<T> named(String word, T[] values) {
        return List.of(values).stream()
                .filter(value -> word.length() >= 3 && value.name().startsWith(word))
                .findFirst();
    }

    private LocalDate day() {
        int parts = numbers.size() + months.size();
        List<String> years =
                numbers.stream().filter(number -> number.length() == 4).toList();
        if (years.isEmpty() && months.size() <= 1 && (parts == 2 || parts == 3)) {
            throw problem.apply("needs a year of four digits; " + EXAMPLE);
        }
        if (parts != 3 || years.size() != 1 || months.size() > 1) {
            throw unreadable();
        }
        int yearAt = numbers.indexOf(years.get(0));
        int year = Integer.parseInt(years.get(0));
        if (!months.isEmpty()) {
            return checked(year, months.get(0).getValue(), number(1 - yearAt));
        }
        return switch (yearAt) {
            case 0 -> checked(year, number(1), number(2));
            case 2 -> inEitherOrder(year, number(0), number(1));
            default -> throw unreadable();
        };
    }

    private LocalDate inEitherOrder(int year, int first, int second) {
        int least = Math.min(first, second);
        int most = Math.max(first, second);
        LocalDate day = checked(year, least, most);
        if (least != most && most <= 12) {
            throw problem.apply("is ambiguous: it may be " + day + " or " + checked(year, most, least)
                    + "; write the year first, or the month's name");
        }
        return day;
    }

    private LocalDate checked(int year, int month, int day) {
        if (month < 1 || month > 12) {
            throw problem.apply("does not exist: there is no month " + month);
        }
        if (!YearMonth.of(year, month).isValidDay(day)) {
            throw problem.apply("does not exist: " + Month.of(month).getDisplayName(TextStyle.FULL, Locale.ENGLISH)
                    + " " + year + " has no day " + day);
        }
        return LocalDate.of(year, month, day);
    }

    private int number(int index) {
        return Integer.parseInt(numbers.get(index));
    }

    private InputException unreadable() {
        return problem.apply("is not a date; " + EXAMPLE);
    }
}
