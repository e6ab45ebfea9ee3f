package showrunner.agents.dialogue;

import showrunner.device.Pictures;
import showrunner.prompts.Picture;
import showrunner.trace.View;

/** A screen to be shown to a model, at a size that suits its part in the question. */
public record ScreenPicture(String caption, View view, int side) {
    /** Small print stays legible at this size, and the list of controls has the exact words. */
    public static ScreenPicture large(String caption, View view) {
        return new ScreenPicture(caption, view, 1024);
    }

    /** For a picture that only gives context. Services charge it as one tile. */
    public static ScreenPicture small(String caption, View view) {
        return new ScreenPicture(caption, view, 512);
    }

    public Picture picture() {
        return new Picture(caption, Pictures.jpeg(view.screen().screenshot(), side), "image/jpeg");
    }
}
