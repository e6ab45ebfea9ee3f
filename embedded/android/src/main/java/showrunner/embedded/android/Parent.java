package showrunner.embedded.android;

import java.nio.file.Path;
import showrunner.embedded.android.sandbox.Framework;
import showrunner.embedded.protocol.MessageWriter;

/** All that is handed into the framework's class loader from outside it. */
public record Parent(
        Inbox requests, MessageWriter replies, AppThreadGroup threads, Framework framework, Path apk, Path scratch) {}
