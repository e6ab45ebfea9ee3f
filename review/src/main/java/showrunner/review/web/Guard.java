package showrunner.review.web;

import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Keeps other sites and other users of the machine out. The token travels in each address and not in a cookie, since
 * a browser would send a cookie to every other port of the same host.
 */
final class Guard {
    /** A page of another site can make its own name resolve to this machine, but cannot be served from an address. */
    private static final Pattern ADDRESS = Pattern.compile("(?i)localhost|\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]++]");

    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.\\d{1,3}){3}|\\[?::1]?");
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

    private final String host;
    private final String token;

    Guard(String host) {
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        this.host = host;
        this.token = HexFormat.of().formatHex(random);
    }

    String token() {
        return token;
    }

    void check(Context request) {
        request.header("Content-Security-Policy", POLICY);
        request.header("X-Content-Type-Options", "nosniff");
        request.header("Referrer-Policy", "same-origin");
        request.header("Cross-Origin-Resource-Policy", "same-origin");
        request.header("Cache-Control", "no-store");
        String authority = Objects.requireNonNullElse(request.header("Host"), "");
        if (!isOurs(authority.replaceFirst(":\\d+$", ""))) {
            throw new ForbiddenResponse("This page is not served under that host name.");
        }
        String origin = request.header("Origin");
        if (origin != null && !origin.equalsIgnoreCase("http://" + authority)) {
            throw new ForbiddenResponse("Requests from other sites are refused.");
        }
        boolean asset =
                request.method().equals(HandlerType.GET) && request.path().startsWith("/assets/");
        if (!asset && !MessageDigest.isEqual(bytes(token), bytes(Replies.parameter(request, "token")))) {
            throw new UnauthorizedResponse("Open the address that `showrunner review` printed, with its token.");
        }
    }

    boolean isLoopback() {
        return LOOPBACK.matcher(host).matches();
    }

    private boolean isOurs(String name) {
        Pattern allowed = isLoopback() ? LOOPBACK : ADDRESS;
        return name.equalsIgnoreCase(host) || allowed.matcher(name).matches();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
