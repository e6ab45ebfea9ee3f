package showrunner.controls.widgets;

import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import showrunner.controls.acting.Actor;
import showrunner.controls.acting.StepFailure;
import showrunner.device.Control;
import showrunner.device.Direction;
import showrunner.device.Node;
import showrunner.language.Words;
import showrunner.reports.evidence.Move;
import showrunner.trace.Moves;
import showrunner.trace.View;

/** Sets a date in the platform's wheels, the platform's calendar or Material's. It leaves the picker open. */
public final class DateEntry {
    private static final int MOST_PAGES = 24;
    private static final int MOST_SCROLLS = 20;
    private static final int FEWEST_DAYS = 14;

    /** What the wheels of the year, the month and the day show. */
    private static final List<Predicate<Wheel>> PARTS = List.of(
            wheel -> wheel.value().matches("\\d{4}"),
            wheel -> !wheel.numeric() && WrittenDates.monthIn(wheel.value()).isPresent(),
            wheel -> wheel.value().matches("\\d\\d?"));

    private DateEntry() {}

    /** The position of the year's (0), month's (1) or day's (2) wheel, also in a picker that leaves out another of them. */
    public static Optional<Integer> wheel(int part, View view) {
        List<Wheel> wheels = Wheel.on(view);
        return wheels.stream()
                .filter(wheel -> wheels.stream().anyMatch(PARTS.get(1)))
                .filter(PARTS.get(part))
                .findFirst()
                .map(wheels::indexOf);
    }

    public static boolean showing(View view) {
        return wheels(view).isPresent() || shownMonth(view).isPresent();
    }

    public static void set(LocalDate date, Actor actor) throws StepFailure {
        Optional<List<Integer>> wheels = wheels(actor.view());
        if (wheels.isEmpty()) {
            inCalendar(date, actor);
            return;
        }
        int year = wheels.get().get(0);
        int month = wheels.get().get(1);
        int day = wheels.get().get(2);
        // A step from one end of a wheel to the other carries over into the next larger one.
        Wheel.turn(month, monthName(date, Wheel.at(month, actor)), actor);
        Wheel.turn(year, String.valueOf(date.getYear()), actor);
        if (Math.abs(Integer.parseInt(Wheel.at(day, actor).value()) - date.getDayOfMonth()) >= 27) {
            Wheel.turn(day, "15", actor);
        }
        Wheel.turn(day, String.valueOf(date.getDayOfMonth()), actor);
        String shown = Wheel.on(actor.view()).stream().map(Wheel::value).collect(Collectors.joining(" "));
        if (!WrittenDates.date(shown, "").equals(Optional.of(date))) {
            throw new StepFailure("The wheels show " + Words.quote(shown) + ", not " + date + ".");
        }
    }

    /** The positions of the wheels of the year, the month and the day. */
    static Optional<List<Integer>> wheels(View view) {
        List<Wheel> wheels = Wheel.on(view);
        List<Integer> positions = PARTS.stream()
                .flatMap(kind -> wheels.stream().filter(kind).limit(1))
                .map(wheels::indexOf)
                .toList();
        return positions.size() == 3 ? Optional.of(positions) : Optional.empty();
    }

    private static String monthName(LocalDate date, Wheel wheel) throws StepFailure {
        List<String> shown = Stream.concat(
                        Stream.of(wheel.value()),
                        Stream.concat(Stream.ofNullable(wheel.previous()), Stream.ofNullable(wheel.next()))
                                .map(Control::label))
                .toList();
        return WrittenDates.monthLike(date.getMonthValue(), shown)
                .orElseThrow(() -> new StepFailure("The names of the months on the wheel are not known."));
    }

    private static void inCalendar(LocalDate date, Actor actor) throws StepFailure {
        if (Math.abs(monthsTo(date, actor)) > 12) {
            chooseYear(date.getYear(), monthsTo(date, actor) > 0, actor);
        }
        for (int i = 0; i < MOST_PAGES && monthsTo(date, actor) != 0; i++) {
            boolean later = monthsTo(date, actor) > 0;
            View view = actor.view();
            Move page = byId(view, later ? "next|month_navigation_next" : "prev|month_navigation_previous")
                    .map(button -> Moves.tap(button, view))
                    .orElseGet(() -> Moves.scroll(
                            later ? Direction.DOWN : Direction.UP,
                            view.mainList().orElse(null),
                            view));
            if (!actor.make(page).changed()) {
                break;
            }
        }
        actor.tap(day(date, actor.view())
                .orElseThrow(() -> new StepFailure("The calendar does not offer " + date + ".")));
        boolean marks = days(actor.view()).anyMatch(DateEntry::chosen);
        if (marks && day(date, actor.view()).filter(DateEntry::chosen).isEmpty()) {
            throw new StepFailure("The calendar did not take " + date + ".");
        }
    }

    private static void chooseYear(int year, boolean later, Actor actor) throws StepFailure {
        Optional<Control> header = byId(actor.view(), ".*date_picker(_header)?_year|month_navigation_fragment_toggle");
        if (header.isEmpty()) {
            return;
        }
        actor.tap(header.get());
        for (int i = 0; i < MOST_SCROLLS; i++) {
            View view = actor.view();
            Optional<Control> row = view.usable()
                    .filter(control -> control.label().equals(String.valueOf(year))
                            && !control.id().equals(header.get().id()))
                    .findFirst();
            if (row.isPresent()) {
                actor.tap(row.get());
                return;
            }
            actor.make(Moves.scroll(
                    later ? Direction.DOWN : Direction.UP, view.mainList().orElse(null), view));
        }
        throw new StepFailure("The calendar does not offer the year " + year + ".");
    }

    private static long monthsTo(LocalDate date, Actor actor) throws StepFailure {
        return shownMonth(actor.view())
                .orElseThrow(() -> new StepFailure("The calendar's month cannot be read."))
                .until(YearMonth.from(date), ChronoUnit.MONTHS);
    }

    /** Material names the month above its grid; the platform describes each day in full. */
    private static Optional<YearMonth> shownMonth(View view) {
        List<Control> days = days(view).toList();
        if (days.size() < FEWEST_DAYS) {
            return Optional.empty();
        }
        return byId(view, "month_navigation_fragment_toggle")
                .flatMap(title -> WrittenDates.date("1 " + title.label(), ""))
                .or(() -> described(days.get(days.size() / 2)))
                .map(YearMonth::from);
    }

    private static Optional<Control> day(LocalDate date, View view) {
        boolean inMonth = shownMonth(view).equals(Optional.of(YearMonth.from(date)));
        return days(view)
                .filter(day -> described(day)
                        .map(date::equals)
                        .orElse(inMonth && day.label().equals(String.valueOf(date.getDayOfMonth()))))
                .findFirst();
    }

    private static Stream<Control> days(View view) {
        return view.controls().stream()
                .filter(control -> control.role() != Control.Role.LIST)
                .filter(control ->
                        control.label().matches("\\d\\d?") || described(control).isPresent());
    }

    private static Optional<LocalDate> described(Control day) {
        return day.texts().stream()
                .flatMap(text -> WrittenDates.date(text, "").stream())
                .findFirst();
    }

    private static boolean chosen(Control day) {
        return day.has(Node.Flag.CHECKED) || day.has(Node.Flag.SELECTED);
    }

    static Optional<Control> byId(View view, String pattern) {
        return view.usable().filter(control -> control.id().matches(pattern)).findFirst();
    }
}
