package showrunner.controls.widgets;

import java.time.LocalDate;
import java.time.LocalTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import showrunner.language.Words;

/** Reads dates and times as steps and screens write them, with the months' names in any language. */
public final class WrittenDates {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");
    private static final Pattern NUMERIC = Pattern.compile("\\d{1,4}([./-])\\d{1,2}\\1\\d{1,4}");
    private static final Pattern TIME = Pattern.compile("(?i)(\\d{1,2})(?::(\\d\\d))?\\h*(?:([ap])\\.?m\\.?)?");
    private static final List<List<String>> MONTHS = Stream.concat(
                    Stream.of("en"), Stream.of("de fr es it pt nl pl ru tr sv cs uk id zh ja ko".split(" ")))
            .map(language -> java.text.DateFormatSymbols.getInstance(Locale.forLanguageTag(language)))
            .flatMap(names -> Stream.of(names.getShortMonths(), names.getMonths()))
            .map(names -> List.of(names).subList(0, 12))
            .toList();

    private WrittenDates() {}

    /** @param example a date as the app writes it, which tells whether the day or the month comes first */
    public static Optional<LocalDate> date(String text, String example) {
        List<Integer> numbers = numbers(text);
        if (NUMERIC.matcher(text.strip()).matches()) {
            if (numbers.get(0) > 31) {
                return of(numbers.get(0), numbers.get(1), numbers.get(2));
            }
            boolean dayFirst =
                    dayFirst(numbers).or(() -> dayFirst(numbers(example))).orElse(!text.contains("/"));
            return of(numbers.get(2), numbers.get(dayFirst ? 1 : 0), numbers.get(dayFirst ? 0 : 1));
        }
        if (numbers.size() != 2) {
            return Optional.empty();
        }
        int year = numbers.get(0) > 31 ? 0 : 1;
        return monthIn(text).flatMap(month -> of(numbers.get(year), month, numbers.get(1 - year)));
    }

    public static Optional<LocalTime> time(String text) {
        Matcher time = TIME.matcher(text.strip());
        if (!time.matches() || (time.group(2) == null && time.group(3) == null)) {
            return Optional.empty();
        }
        int hour = Integer.parseInt(time.group(1));
        int minute = time.group(2) == null ? 0 : Integer.parseInt(time.group(2));
        if (hour > (time.group(3) == null ? 23 : 12) || minute > 59) {
            return Optional.empty();
        }
        int afternoon = "p".equalsIgnoreCase(time.group(3)) ? 12 : 0;
        return Optional.of(LocalTime.of(time.group(3) == null ? hour : hour % 12 + afternoon, minute));
    }

    /** Whether both are one time of day, as "6:45" and "06:45" are. */
    public static boolean sameTime(String one, String other) {
        return time(one).isPresent() && time(one).equals(time(other));
    }

    /** The month that one of the text's words names, from 1. */
    static Optional<Integer> monthIn(String text) {
        return MONTHS.stream()
                .flatMap(names -> IntStream.range(0, 12)
                        .filter(month -> Words.plain(text).equals(Words.plain(names.get(month)))
                                || (" " + Words.plain(text) + " ").contains(" " + Words.plain(names.get(month)) + " "))
                        .boxed())
                .map(month -> month + 1)
                .findFirst();
    }

    /** The month's name in the language and the style of the given names. */
    static Optional<String> monthLike(int month, List<String> shown) {
        return MONTHS.stream()
                .filter(names -> shown.stream().allMatch(name -> names.stream().anyMatch(name::equalsIgnoreCase)))
                .map(names -> names.get(month - 1))
                .findFirst();
    }

    public static List<Integer> numbers(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .toList();
    }

    private static Optional<Boolean> dayFirst(List<Integer> numbers) {
        boolean tells = numbers.size() >= 3 && numbers.get(0) <= 31 && (numbers.get(0) > 12 || numbers.get(1) > 12);
        return tells ? Optional.of(numbers.get(0) > 12) : Optional.empty();
    }

    private static Optional<LocalDate> of(int year, int month, int day) {
        int full = year < 100 ? 2000 + year : year;
        return month >= 1 && month <= 12 && java.time.YearMonth.of(full, month).isValidDay(day)
                ? Optional.of(LocalDate.of(full, month, day))
                : Optional.empty();
    }
}
