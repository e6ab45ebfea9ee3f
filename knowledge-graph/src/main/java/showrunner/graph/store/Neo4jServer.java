package showrunner.graph.store;

import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Where the store finds Neo4j. */
interface Neo4jServer extends AutoCloseable {
    /** @param database null for the server's default */
    record Address(
            URI uri,
            String user,
            @Nullable String password,
            @Nullable String database) {
        @Override
        public String toString() {
            return uri.toString();
        }
    }

    /** Waits until the server can be reached. */
    Address address();

    /** The one line that tells a user what to do about a failure of this server. */
    String advice();

    /** Refuses a write that may fill the disk. */
    default void requireRoom() {}

    /** Says that the store cannot be read, and answers whether the next {@link #address} leads to a new one. */
    default boolean replaceDamagedStore() {
        return false;
    }

    @Override
    void close();
}
