package showrunner.trace;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds today's date and the time of day in a text. Other dates and times are data, and a change in them counts. */
public final class PresentTime {
    private static final Duration RECENT = Duration.ofMinutes(20);
    private static final Pattern TIME =
            Pattern.compile("(?<![\\d:])(\\d{1,2}):(\\d\\d)(?::\\d\\d)?(?![\\d:])(?:\\h?[AaPp][Mm]\\b)?");
    private static final List<String> PATTERNS = List.of(
            "yyyy-MM-dd",
            "yyyy/MM/dd",
            "yyyy.MM.dd",
            "MM/dd/yyyy",
            "dd/MM/yyyy",
            "M/d/yyyy",
            "dd-MM-yyyy",
            "d.M.yyyy",
            "EEE, MMM d",
            "MMM dd, yyyy",
            "MMMM d",
            "MMM d",
            "d MMMM",
            "d MMM",
            "EEEE");

    private final List<ZonedDateTime> ends;
    private final long minutes;
    private final Pattern today;

    public PresentTime(Instant now) {
        this(now, now);
    }

    /** For a present that lasts from one moment to another. A device may keep the machine's time or universal time. */
    public PresentTime(Instant from, Instant to) {
        this.ends = List.of(to.atZone(ZoneId.systemDefault()), to.atZone(ZoneOffset.UTC));
        this.minutes = RECENT.toMinutes() + ChronoUnit.MINUTES.between(from.truncatedTo(ChronoUnit.MINUTES), to);
        List<LocalDate> days = ends.stream()
                .flatMap(end -> LocalDate.ofInstant(from, end.getZone())
                        .datesUntil(end.toLocalDate().plusDays(1)))
                .distinct()
                .toList();
        Stream<DateTimeFormatter> formats = Stream.concat(
                PATTERNS.stream().map(DateTimeFormatter::ofPattern),
                Stream.of(FormatStyle.values()).map(DateTimeFormatter::ofLocalizedDate));
        String dates = formats.flatMap(format -> Stream.of(
                                Locale.US, Locale.UK, Locale.GERMANY, Locale.FRANCE, Locale.CHINA, Locale.getDefault())
                        .map(format::withLocale))
                .flatMap(format -> days.stream().map(format::format))
                .distinct()
                .sorted(Comparator.comparing(date -> -date.length()))
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        this.today = Pattern.compile("(?<!\\d)(?:" + dates + ")(?!\\d)");
    }

    public String mask(String text) {
        return TIME.matcher(today.matcher(text).replaceAll("<today>"))
                .replaceAll(time ->
                        recent(Integer.parseInt(time.group(1)), Integer.parseInt(time.group(2))) ? "<now>" : "$0");
    }

    private boolean recent(int hour, int minute) {
        return ends.stream()
                .anyMatch(end ->
                        Math.floorMod((end.getHour() - hour) * 60 + end.getMinute() - minute, 12 * 60) <= minutes);
    }
}
