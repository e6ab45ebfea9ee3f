package showrunner.mcp;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.server.transport.StdioServerTransportProvider;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** The SDK's transport on two streams, which also honours "notifications/cancelled" and tells when the client has left. */
final class CancellableTransport extends StdioServerTransportProvider {
    private final Map<Object, Sinks.Empty<Void>> running = new ConcurrentHashMap<>();
    private final CountDownLatch left = new CountDownLatch(1);

    CancellableTransport(McpJsonMapper json, InputStream in, OutputStream out) {
        super(json, in, out);
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        super.setSessionFactory(streams -> new CancellingSession(factory.create(new OneAtATime(streams)), streams));
    }

    void awaitClientLeaving() throws InterruptedException {
        left.await();
    }

    void cancelAll() {
        running.values().forEach(Sinks.Empty::tryEmitEmpty);
    }

    /** Ending a request's subscription interrupts the thread of its tool, and no answer is sent. */
    private final class CancellingSession extends McpServerSession {
        private final McpServerSession session;

        CancellingSession(McpServerSession session, McpServerTransport streams) {
            super(session.getId(), Duration.ZERO, streams, request -> Mono.empty(), Map.of(), Map.of());
            this.session = session;
        }

        @Override
        public Mono<Void> handle(JSONRPCMessage message) {
            if (message instanceof JSONRPCRequest request) {
                Sinks.Empty<Void> cancelled = Sinks.empty();
                running.put(request.id(), cancelled);
                return session.handle(request)
                        .takeUntilOther(cancelled.asMono())
                        .doFinally(signal -> running.remove(request.id(), cancelled));
            }
            if (message instanceof JSONRPCNotification notification
                    && notification.method().equals("notifications/cancelled")
                    && notification.params() instanceof Map<?, ?> params) {
                return Mono.fromRunnable(() -> Optional.ofNullable(params.get("requestId"))
                        .map(running::get)
                        .ifPresent(Sinks.Empty::tryEmitEmpty));
            }
            return session.handle(message);
        }

        @Override
        public void close() {
            session.close();
            left.countDown();
        }
    }

    /** The SDK refuses a message while another thread is sending one, and progress comes from the devices' threads. */
    private record OneAtATime(McpServerTransport streams) implements McpServerTransport {
        @Override
        public Mono<Void> sendMessage(JSONRPCMessage message) {
            return Mono.fromRunnable(() -> {
                synchronized (streams) {
                    // It fails only once the client has left, and the run must still end in good order then.
                    streams.sendMessage(message).onErrorComplete().subscribe();
                }
            });
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return streams.unmarshalFrom(data, type);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return streams.closeGracefully();
        }

        @Override
        public void close() {
            streams.close();
        }
    }
}
