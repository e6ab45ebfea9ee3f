package showrunner.cli.review;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.post;
import static com.github.tomakehurst.wiremock.client.WireMock.postRequestedFor;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.core.WireMockConfiguration.options;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.extension.Parameters;
import com.github.tomakehurst.wiremock.extension.ServeEventListener;
import com.github.tomakehurst.wiremock.http.RequestMethod;
import com.github.tomakehurst.wiremock.stubbing.ServeEvent;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import showrunner.reports.storage.Json;

/** A repository with no issues, on loopback. */
final class FakeGitHub implements AutoCloseable {
    static final Map<String, String> ENVIRONMENT = Map.of("GITHUB_TOKEN", "dummy-token");
    static final String ISSUE = "https://github.example/o/r/issues/7";

    private static final String ISSUES = "/api/v3/repos/o/r/issues";

    private final CountDownLatch released = new CountDownLatch(1);
    private final AtomicInteger held = new AtomicInteger();
    private volatile RequestMethod holding = RequestMethod.TRACE;
    private final WireMockServer server =
            new WireMockServer(options().bindAddress("127.0.0.1").dynamicPort().extensions(new Holder()));

    /** Keeps requests unanswered until they are released. */
    private final class Holder implements ServeEventListener {
        @Override
        public void beforeMatch(ServeEvent event, Parameters parameters) {
            if (event.getRequest().getMethod().equals(holding)) {
                held.incrementAndGet();
                try {
                    released.await();
                } catch (InterruptedException stopped) {
                    Thread.currentThread().interrupt();
                }
            }
        }

        @Override
        public String getName() {
            return "holder";
        }
    }

    FakeGitHub() {
        server.start();
        server.stubFor(get(urlPathEqualTo(ISSUES)).willReturn(okJson("[]")));
        server.stubFor(get(urlPathEqualTo("/api/v3/search/issues")).willReturn(okJson("{\"items\": []}")));
        server.stubFor(post(ISSUES).willReturn(okJson(issue().toString()).withStatus(201)));
    }

    String target() {
        return "github:http://127.0.0.1:" + server.port() + "/o/r";
    }

    /** The bodies of the requests that made an issue. */
    List<JsonNode> created() {
        return server.findAll(postRequestedFor(urlPathEqualTo(ISSUES))).stream()
                .map(request -> Json.parse(request.getBodyAsString()).orElseThrow())
                .toList();
    }

    void holdSearches() {
        holding = RequestMethod.GET;
    }

    void holdCreations() {
        holding = RequestMethod.POST;
    }

    int held() {
        return held.get();
    }

    void release() {
        released.countDown();
    }

    int requests() {
        return server.getAllServeEvents().size();
    }

    /** From now on the repository lists the issue that was made. */
    void listWhatWasCreated() {
        JsonNode listed = issue().set("body", created().get(0).get("body"));
        server.stubFor(get(urlPathEqualTo(ISSUES)).willReturn(okJson("[" + listed + "]")));
    }

    private static ObjectNode issue() {
        return Json.object().put("number", 7).put("html_url", ISSUE);
    }

    @Override
    public void close() {
        release();
        server.stop();
    }
}
