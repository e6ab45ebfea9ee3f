package showrunner.device.appium;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import showrunner.device.BadAppException;

/** The address of a web app. */
public final class WebAddress {
    private WebAddress() {}

    public static boolean is(String app) {
        return app.matches("(?is)https?://.*");
    }

    public static URI parse(String app) {
        try {
            var address = new URI(app);
            if (address.getHost() == null) {
                throw new BadAppException("The address in --app names no host.");
            }
            return address;
        } catch (URISyntaxException e) {
            throw new BadAppException("The address in --app is not valid: " + e.getReason() + ".");
        }
    }

    /** As a browser writes it: in lower case, with no credentials and no usual port. */
    public static String origin(URI address) {
        String scheme = address.getScheme().toLowerCase(Locale.ROOT);
        boolean usualPort = address.getPort() < 0 || address.getPort() == (scheme.equals("https") ? 443 : 80);
        return scheme + "://" + address.getHost().toLowerCase(Locale.ROOT) + (usualPort ? "" : ":" + address.getPort());
    }
}
