package showrunner.trackers.records;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads dates as trackers and spreadsheets write them. One with no zone is taken as UTC. */
public final class Dates {
    private static final String TIME = "[[,] H:mm[:ss][ a]]";
    private static final String CLOCK_TIME = "[,] h:mm[:ss] a";
    private static final List<DateTimeFormatter> FORMATS = Stream.concat(
                    Stream.of(
                            "uuuu-M-d[['T'][ ]H:mm[:ss[.SSSSSSSSS][.SSSSSSS][.SSSSSS][.SSS][.SS][.S]]][ ][XXX][XX][z]",
                            "EEE, d MMM uuuu HH:mm:ss [XX][z]"),
                    Stream.of(
                                    "uuuu-M-d",
                                    "uuuu/M/d",
                                    "uuuu.M.d",
                                    "d/MMM/uuuu",
                                    "d/MMM/uu",
                                    "d-MMM-uuuu",
                                    "d-MMM-uu",
                                    "d MMM uuuu",
                                    "d MMMM uuuu",
                                    "MMM d, uuuu",
                                    "MMMM d, uuuu",
                                    "d.M.uuuu",
                                    "d.M.uu")
                            .flatMap(day -> Stream.of(day + CLOCK_TIME, day + TIME)))
            .map(pattern -> new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .toFormatter(Locale.US))
            .toList();
    private static final Pattern NUMERIC = Pattern.compile("(\\d{1,2})[/-](\\d{1,2})[/-](\\d{4}|\\d{2})\\b(.*)");
    /** A spreadsheet saves a date that has no format as the days since then. */
    private static final Instant SPREADSHEET_EPOCH = Instant.parse("1899-12-30T00:00:00Z");

    private static final int LONGEST = 60;

    private Dates() {}

    /** Empty for what is no date, and for one such as 01/02/2024, which could be either of two. */
    public static Optional<Instant> parse(String text) {
        if (text.isEmpty() || text.length() > LONGEST) {
            return Optional.empty();
        }
        if (text.matches("\\d{9,10}|\\d{12,13}")) {
            long number = Long.parseLong(text);
            return Optional.of(text.length() > 10 ? Instant.ofEpochMilli(number) : Instant.ofEpochSecond(number));
        }
        if (text.matches("[3-5]\\d{4}([.,]\\d+)?")) {
            double days = Double.parseDouble(text.replace(',', '.'));
            return Optional.of(SPREADSHEET_EPOCH.plusSeconds(Math.round(days * 24 * 60 * 60)));
        }
        String date = yearFirst(text.replaceAll("\\h+", " "));
        return FORMATS.stream().flatMap(format -> parse(date, format).stream()).findFirst();
    }

    private static String yearFirst(String text) {
        Matcher date = NUMERIC.matcher(text);
        if (!date.matches()) {
            return text;
        }
        int first = Integer.parseInt(date.group(1));
        int second = Integer.parseInt(date.group(2));
        if (first != second && Math.max(first, second) <= 12) {
            return text;
        }
        String year = date.group(3).length() == 2 ? "20" + date.group(3) : date.group(3);
        return year + "/" + Math.min(first, second) + "/" + Math.max(first, second) + date.group(4);
    }

    private static Optional<Instant> parse(String text, DateTimeFormatter format) {
        try {
            TemporalAccessor date = format.parseBest(text, ZonedDateTime::from, LocalDateTime::from, LocalDate::from);
            if (date instanceof LocalDate day) {
                return Optional.of(day.atStartOfDay().toInstant(ZoneOffset.UTC));
            }
            return Optional.of(
                    date instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : Instant.from(date));
        } catch (DateTimeException e) {
            return Optional.empty();
        }
    }
}
