package showrunner.embedded.neo4j;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.neo4j.io.fs.DefaultFileSystemAbstraction;
import org.neo4j.kernel.impl.security.User;
import org.neo4j.logging.NullLogProvider;
import org.neo4j.memory.EmptyMemoryTracker;
import org.neo4j.server.security.SecureHasher;
import org.neo4j.server.security.SystemGraphCredential;
import org.neo4j.server.security.auth.FileUserRepository;

/** Gives a new store a random password before its first start, so that the default one never works. */
final class Password {
    private Password() {}

    /** Leaves the password in a file that only its owner can read, and its hash where Neo4j looks for it. */
    static void generate(Path file, Path data) throws Exception {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        String password = HexFormat.of().formatHex(random);
        writePrivately(file, password);

        Path initialUsers = Files.createDirectories(data.resolve("dbms")).resolve("auth.ini");
        try (var files = new DefaultFileSystemAbstraction()) {
            var users = new FileUserRepository(
                    files, initialUsers, NullLogProvider.getInstance(), EmptyMemoryTracker.INSTANCE);
            var hash = SystemGraphCredential.createCredentialForPassword(password.getBytes(UTF_8), new SecureHasher());
            users.create(new User("neo4j", null, hash, false, false));
        }
    }

    private static void writePrivately(Path file, String text) throws IOException {
        Files.deleteIfExists(file);
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        Files.writeString(file, text);
    }
}
