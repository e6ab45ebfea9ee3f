package showrunner.device.appium;

import io.appium.java_client.AppiumClientConfig;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import showrunner.device.BadDeviceException;
import showrunner.device.DeviceException;
import showrunner.text.Excerpt;

/** The address of an Appium server, a Grid or a cloud, with the credentials that must appear in no message. */
final class ServerAddress {
    private static final Duration STATUS_LIMIT = Duration.ofSeconds(15);
    private static final Pattern CREDENTIAL = Pattern.compile("(?i)key|token|password|secret");
    private static final Pattern NOT_READY = Pattern.compile("\"ready\"\\s*+:\\s*+false");

    private final URI uri;
    private final List<String> credentials;

    ServerAddress(String address, Map<String, Object> capabilities) {
        this.uri = parse(address);
        Stream<String> inAddress = Stream.of(uri.getRawUserInfo(), uri.getUserInfo())
                .filter(user -> user != null)
                .flatMap(user -> Stream.of(user, user.substring(user.indexOf(':') + 1)));
        this.credentials = Stream.concat(inAddress, credentialsIn(capabilities))
                .filter(credential -> credential.length() >= 4)
                .toList();
    }

    String host() {
        return uri.getHost();
    }

    /** Credentials go with every request, since not every cloud asks for them before it refuses. */
    AppiumClientConfig clientConfig() {
        return AppiumClientConfig.defaultConfig()
                .baseUri(URI.create(toString()))
                .withFilter(next -> request -> {
                    authorization().ifPresent(value -> request.setHeader("Authorization", value));
                    return next.execute(request);
                });
    }

    /** The first line of what a server or a library said, fit to be shown. */
    String explain(Throwable failure) {
        String message = String.valueOf(failure.getMessage())
                .lines()
                .findFirst()
                .orElse("")
                .replace("An unknown server-side error occurred while processing the command. Original error: ", "")
                .replaceFirst("^Could not start a new session\\. (Response code \\d+\\. Message: )?", "");
        for (String credential : credentials) {
            message = message.replace(credential, "***");
        }
        return Excerpt.of(message, 400).strip();
    }

    DeviceException unreachable() {
        return new DeviceException("Nothing answers at " + this + ". Start the server with: appium --port "
                + (uri.getPort() < 0 ? 4723 : uri.getPort()));
    }

    /** Asks for the server's status, which opens no session. */
    void requireReady() {
        var request = HttpRequest.newBuilder(URI.create(this + "/status")).timeout(STATUS_LIMIT);
        authorization().ifPresent(value -> request.header("Authorization", value));
        HttpResponse<String> status;
        try {
            status = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .build()
                    .send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw unreachable();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new DeviceException("Interrupted while waiting for " + this + ".", e);
        }
        if (status.statusCode() != 200) {
            throw new DeviceException(
                    this + " answers " + status.statusCode() + " when asked for its status. Check the "
                            + "address and its credentials: Appium 2 and later have no /wd/hub, and most clouds do.");
        }
        if (NOT_READY.matcher(status.body()).find()) {
            throw new DeviceException(this + " is up but has no free device. See: curl " + this + "/status");
        }
    }

    /** Without credentials. */
    @Override
    public String toString() {
        return uri.getScheme() + "://" + uri.getHost() + (uri.getPort() < 0 ? "" : ":" + uri.getPort())
                + uri.getRawPath();
    }

    private Optional<String> authorization() {
        return Optional.ofNullable(uri.getUserInfo())
                .map(user -> "Basic " + Base64.getEncoder().encodeToString(user.getBytes(StandardCharsets.UTF_8)));
    }

    private static URI parse(String address) {
        try {
            var uri = new URI(address.replaceFirst("/++$", ""));
            if (uri.getHost() == null
                    || uri.getPort() > 65_535
                    || !List.of("http", "https").contains(String.valueOf(uri.getScheme()))) {
                throw badAddress();
            }
            return uri;
        } catch (URISyntaxException e) {
            throw badAddress();
        }
    }

    private static BadDeviceException badAddress() {
        return new BadDeviceException(
                "--device appium: needs the server's address, such as appium:http://127.0.0.1:4723");
    }

    private static Stream<String> credentialsIn(Map<?, ?> capabilities) {
        return capabilities.entrySet().stream().flatMap(entry -> {
            if (entry.getValue() instanceof Map<?, ?> nested) {
                return credentialsIn(nested);
            }
            return CREDENTIAL.matcher(String.valueOf(entry.getKey())).find() && entry.getValue() instanceof String value
                    ? Stream.of(value)
                    : Stream.empty();
        });
    }
}
