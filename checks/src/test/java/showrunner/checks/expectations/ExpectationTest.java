package showrunner.checks.expectations;

import static org.assertj.core.api.Assertions.assertThat;
import static showrunner.reports.journal.ExpectationOutcome.BROKEN;
import static showrunner.reports.journal.ExpectationOutcome.HELD;
import static showrunner.reports.journal.ExpectationOutcome.UNCHECKED;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import showrunner.reports.journal.ExpectationOutcome;
import showrunner.trace.Trace;
import showrunner.trace.fake.Sketch;
import showrunner.trace.fake.Transitions;

class ExpectationTest {
    private static final Trace FORM = Transitions.trace(Transitions.tap(
            Sketch.page("Order")
                    .field("Name", "Bob Smith", typed -> {})
                    .field("Amount", "12", typed -> {})
                    .field("Price", "75", typed -> {})
                    .field("Note", "", typed -> {})
                    .toggle("Gift", true, () -> {})
                    .toggle("Express", false, () -> {})
                    .text("balance", "Balance: -$20.50")
                    .text("state", "Not connected to Wi-Fi")
                    .text("due", "Due 2031-04-09")
                    .button("Send", () -> {}),
            "Send",
            "Order sent"));
    private static final List<String> SHORT =
            List.of("Rye bread/2 kg/3.50 EUR", "Milk/1 l/-1.20 EUR", "Tea/5 bags/3.50 EUR");
    private static final List<String> LONG = IntStream.rangeClosed(1, 30)
            .mapToObj(i -> "Item " + i + "/" + i * 10 + " g/In stock")
            .toList();

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            HELD      | the Price field shows 75
            BROKEN    | the Price field shows 7
            BROKEN    | "Amount" contains "75"
            HELD      | Amount still contains "12"
            HELD      | "Amount" does not contain "75"
            BROKEN    | "Amount" should not be 12
            HELD      | "12" is shown in the "Amount" field
            BROKEN    | "75" is shown in the "Amount" field
            HELD      | "Name" contains "Bob"
            BROKEN    | "Name" is "Bob"
            UNCHECKED | "Name" is "bob smith"
            UNCHECKED | "Name" does not contain "Smi"
            UNCHECKED | "Weight" is 12
            HELD      | the Note field is empty
            BROKEN    | Name is empty
            HELD      | Gift is on and Express is off
            BROKEN    | "Gift" and "Express" are checked
            HELD      | "Express" isn't checked
            HELD      | the Send button is enabled
            BROKEN    | "Send" is greyed out
            UNCHECKED | the Express switch is disabled
            UNCHECKED | "Send" is checked
            HELD      | Balance is -$20.50
            BROKEN    | Balance is $20.50
            BROKEN    | "$20.50" is shown
            BROKEN    | "-€20.50" is shown
            BROKEN    | "50" is shown
            UNCHECKED | "Connected" is shown
            UNCHECKED | "WiFi" is not shown
            UNCHECKED | "2031" is not shown
            HELD      | "Order sent" is shown
            HELD      | a toast says "Order sent"
            UNCHECKED | a toast says "Gift"
            BROKEN    | "sent" is not shown
            BROKEN    | "Order sent" is still shown
            BROKEN    | "Order sent" is listed
            HELD      | neither "Error" nor "Failed" is shown.
            BROKEN    | "Error" and "Gift" are not shown
            BROKEN    | "Gift" is shown, but "Send" is gone
            HELD      | "Gift" is shown; "Price" is 75 and the title is "Order"
            BROKEN    | the dialog shows "Gift"
            UNCHECKED | "Gift" is shown on the "Basket" screen
            UNCHECKED | the "Gift" tab is shown
            UNCHECKED | the list is empty
            """)
    void aFormIsJudged(ExpectationOutcome outcome, String line) {
        Expectation.Result result = Expectation.read(line).judge(FORM);

        assertThat(result.outcome()).as(result.evidence()).isEqualTo(outcome);
        assertThat(Expectation.read(line).needsModel()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"Gift\" is shown in red",
                "\"Gift\" is shown and looks right",
                "\"Gift\" is shown only to members",
                "\"Gift\" or \"Banana\" is shown",
                "\"Gift\" is shown for 3 seconds",
                "\"Gift\" is shown before \"Send\"",
                "\"Gift\" was shown",
                "\"Gift\" is removed",
                "\"Gift\" is not marked as played",
                "only \"Gift\" is shown",
                "nothing but \"Gift\" is shown",
                "not \"Gift\" is shown",
                "if \"Gift\" is on, \"Send\" is shown",
                "Price is more than 75",
                "Price is 75 or less",
                "Price is 75 times bigger",
                "Price is 75 too",
                "the screen does not show \"Gift\" and \"Banana\"",
                "an error is shown",
                "everything is checked",
                "the list has 3 new items",
                "\"${NAME}\" is not shown",
                "\"Gift\" wird nicht angezeigt",
                ""
            })
    void aLineWithAnythingLeftOverNeverHolds(String line) {
        assertThat(Expectation.read(line).judge(FORM).outcome()).isEqualTo(UNCHECKED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            BROKEN    | "Rye" is not shown
            HELD      | "Rye" is listed
            BROKEN    | "Groceries" is listed
            HELD      | "Groceries" is not in the list
            HELD      | the list has 3 items
            HELD      | there are three groceries
            BROKEN    | the list has 2 rows
            HELD      | the list has at least 2 entries
            BROKEN    | the list is empty
            UNCHECKED | the list has 3 drinks
            HELD      | "3.50 EUR" is shown twice
            BROKEN    | "3.50 EUR" appears only once
            HELD      | the "Milk" row shows "-1.20 EUR"
            BROKEN    | the "Milk" row shows "1.20 EUR"
            BROKEN    | the row "Milk" contains "3.50 EUR"
            HELD      | "Tea" shows "5 bags" and "3.50 EUR"
            BROKEN    | "Tea" shows 2 kg and "Milk" shows "2 kg"
            HELD      | "2 kg" is shown next to "Rye bread"
            BROKEN    | "2 kg" is shown next to "Milk"
            HELD      | "Milk" is above "Tea"
            BROKEN    | "Milk" is listed after "Tea"
            HELD      | "Tea" is the last item
            BROKEN    | the first row is "Milk"
            """)
    void aShortListIsJudgedWithNoScroll(ExpectationOutcome outcome, String line) {
        var list = new ShoppingList(SHORT, 0);
        Expectation.Result result = list.judge(line);

        assertThat(result.outcome()).as(result.evidence()).isEqualTo(outcome);
        assertThat(list.trace().size()).isOne();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            BROKEN | "Item 29" is not listed
            BROKEN | "Item 2" is gone
            HELD   | "Item 31" is not listed
            HELD   | "Item 1" and "Item 30" are listed
            HELD   | the list has 30 items
            BROKEN | the list has 9 items
            HELD   | "In stock" is shown 30 times
            HELD   | the "Item 25" row shows "250 g"
            BROKEN | the "Item 25" row shows "260 g"
            HELD   | "Item 30" is last
            HELD   | "Item 2" is above "Item 28"
            """)
    void aLongListIsJudgedWholeAndPutBack(ExpectationOutcome outcome, String line) {
        for (int start : List.of(0, 696, 1520)) {
            var list = new ShoppingList(LONG, start);
            Expectation.Result result = list.judge(line);

            assertThat(result.outcome()).as(start + ": " + result.evidence()).isEqualTo(outcome);
            assertThat(Math.abs(list.offset() - start)).as("from " + start).isLessThanOrEqualTo(start == 696 ? 348 : 0);
        }
    }

    @Test
    void whatCannotBeSeenWholeOrCountedIsUnchecked() {
        List<String> endless =
                IntStream.range(0, 400).mapToObj(i -> "Item " + i + "/fresh").toList();

        assertThat(new ShoppingList(endless, 0)
                        .judge("\"Item 399\" is not listed")
                        .outcome())
                .isEqualTo(UNCHECKED);
        assertThat(new ShoppingList(Collections.nCopies(30, "Egg/1"), 0)
                        .judge("the list has at most 12 items")
                        .outcome())
                .isEqualTo(UNCHECKED);
        assertThat(new ShoppingList(List.of("Dairy", "Milk/1 l"), 0)
                        .judge("the list has 2 items")
                        .outcome())
                .isEqualTo(UNCHECKED);
        assertThat(new ShoppingList(List.of("No items yet"), 0)
                        .judge("the list has 1 item")
                        .outcome())
                .isEqualTo(UNCHECKED);
    }

    @Test
    void anItemBehindADialogIsNotGone() {
        Trace asked = Transitions.trace(Transitions.tap(
                Sketch.page("Notes").rowWithButton("Milk", "Delete"),
                "Delete",
                Sketch.dialog("Sure?").button("OK", () -> {})));

        assertThat(Expectation.read("\"Milk\" is no longer listed").judge(asked).outcome())
                .isEqualTo(UNCHECKED);
        assertThat(Expectation.read("\"Milk\" is not shown").judge(asked).outcome())
                .isEqualTo(UNCHECKED);
        assertThat(Expectation.read("the dialog shows \"Sure?\"").judge(asked).outcome())
                .isEqualTo(HELD);
        assertThat(Expectation.read("the dialog shows \"Milk\"").judge(asked).outcome())
                .isEqualTo(BROKEN);
    }

    @Test
    void theEvidenceSaysWhatWasSeen() {
        assertThat(Expectation.read("Price is 75 and \"Balance\" is shown")
                        .judge(FORM)
                        .evidence())
                .isEqualTo("\"Price\" holds \"75\". The screen shows \"Balance: -$20.50\".");
        assertThat(new ShoppingList(SHORT, 0).judge("the list has 2 items").evidence())
                .isEqualTo("The list has 3 rows: \"Rye bread\", \"Milk\", \"Tea\".");
    }
}
