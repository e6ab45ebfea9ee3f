package showrunner.embedded.android.phone;

import android.view.KeyEvent;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import showrunner.embedded.android.time.MainLoop;
import showrunner.embedded.android.windows.Look;
import showrunner.embedded.protocol.Reply;
import showrunner.embedded.protocol.Request;

/** Does to the phone what a request says. */
final class User {
    /** Long enough for an activity to be stopped, or for a field that was tapped to take the focus. */
    private static final long MOMENT_MILLIS = 300;

    private static final long AWAY_MILLIS = 2_000;

    private final Phone phone;
    private boolean lastWasBack;
    private boolean lastWasSideways;

    User(Phone phone) {
        this.phone = phone;
    }

    Reply answer(Request request) {
        if (request.verb() == Request.Verb.OBSERVE) {
            // "Press back again to exit" must not run out while the next press is being decided.
            // Nor must the "Undo" of a row that was swiped away.
            return phone.observe(!lastWasSideways && !(lastWasBack && phone.showsToast()));
        }
        if (request.verb() == Request.Verb.CAPTURE) {
            return new Reply.Seen(List.of(phone.capture()), List.of(), true, List.of());
        }
        lastWasBack = request.verb() == Request.Verb.BACK;
        lastWasSideways = (request.verb() == Request.Verb.DRAG || request.verb() == Request.Verb.FLING)
                && Math.abs(request.toX() - request.x()) > Math.abs(request.toY() - request.y());
        perform(request);
        return new Reply.Done(phone.screen().width(), phone.screen().height());
    }

    private void perform(Request request) {
        int x = request.x();
        int y = request.y();
        Look look = phone.conditions().look();
        switch (request.verb()) {
            case RESET -> phone.reset(false);
            case WIPE -> phone.reset(true);
            case REPLACE_CLASSES -> phone.replaceClasses(Base64.getDecoder().decode(request.text()));
            case TAP -> phone.use(app -> app.finger.tap(x, uncover(app, x, y)));
            case LONG_TAP -> phone.use(app -> app.finger.longTap(x, uncover(app, x, y)));
            case DOUBLE_TAP -> phone.use(app -> app.finger.doubleTap(x, uncover(app, x, y)));
            case DRAG -> phone.use(app -> stroke(app, request));
            case FLING -> phone.use(app -> stroke(app, request));
            case TYPE -> type(request);
            case HIDE_KEYBOARD -> phone.use(app -> app.keyboard.hide());
            case BACK ->
                phone.use(app -> {
                    app.keyboard.hide();
                    app.keyboard.press(KeyEvent.KEYCODE_BACK);
                });
            case HOME -> phone.use(app -> app.loop.run(app.activities::home));
            case ENTER -> phone.use(app -> app.keyboard.enter());
            case LANDSCAPE -> set(look.turned(true));
            case PORTRAIT -> set(look.turned(false));
            case WAIT -> phone.use(app -> app.loop.skip(Long.parseLong(request.text())));
            case LAUNCH -> phone.launch();
            case AIRPLANE_MODE -> phone.set(new Conditions(look, Boolean.parseBoolean(request.text())));
            case DARK_MODE -> set(new Look(look.landscape(), Boolean.parseBoolean(request.text()), look.fontScale()));
            case FONT_SCALE -> set(new Look(look.landscape(), look.dark(), Float.parseFloat(request.text())));
            case BACKGROUND -> {
                phone.use(app -> {
                    app.loop.run(app.activities::home);
                    app.loop.skip(AWAY_MILLIS);
                });
                phone.launch();
            }
            case RESTART -> {
                phone.kill();
                phone.launch();
            }
            case OBSERVE, CAPTURE -> throw new IllegalArgumentException(request.verb() + " is no action");
        }
    }

    private void set(Look look) {
        phone.set(new Conditions(look, phone.conditions().airplaneMode()));
    }

    /** Puts the keyboard away if it lies over the point, and gives the height at which that place is then. */
    private static int uncover(RunningApp app, int x, int y) {
        return app.keyboard.covers(x, y) ? y + app.keyboard.hideTracking(x, y) : y;
    }

    private static void stroke(RunningApp app, Request request) {
        int moved = app.keyboard.hideTracking(request.x(), request.y());
        boolean fling = request.verb() == Request.Verb.FLING;
        app.finger.stroke(request.x(), request.y() + moved, request.toX(), request.toY() + moved, fling);
    }

    private void type(Request request) {
        boolean tapped = request.x() != Request.NOWHERE;
        var typed = new AtomicBoolean();
        phone.use(app -> {
            if (tapped && !app.keyboard.isFocusedAt(request.x(), request.y())) {
                app.finger.tap(request.x(), uncover(app, request.x(), request.y()));
                app.loop.runFor(MOMENT_MILLIS);
            }
            typed.set(app.keyboard.type(request.text()));
            if (tapped) {
                app.loop.runFor(MainLoop.FRAME_MILLIS);
                app.keyboard.hideIfInTheWay();
            }
        });
        if (!typed.get() && !tapped) {
            throw new RequestRefused(
                    Reply.Cause.REFUSED, "No field has the focus, so there is nowhere to type. Name the field.");
        }
    }
}
