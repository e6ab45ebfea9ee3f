package showrunner.embedded.android;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import showrunner.embedded.android.sandbox.Framework;
import showrunner.embedded.protocol.MessageWriter;

/** The entry point. The arguments are the APK and the scratch folder. */
public final class AndroidProcess {
    private static final long MAIN_STACK_BYTES = 16 << 20;

    private AndroidProcess() {}

    public static void main(String[] args) {
        var replies = new MessageWriter(new FileOutputStream(FileDescriptor.out));
        var requests = Inbox.follow(System.in);
        System.setOut(System.err);
        System.setIn(InputStream.nullInputStream());
        var threads = new AppThreadGroup();
        Runnable phone = () -> {
            try {
                var framework = Framework.load(List.of(Parent.class, Inbox.class, AppThreadGroup.class));
                Thread.currentThread().setContextClassLoader(framework.classLoader());
                var parent = new Parent(requests, replies, threads, framework, Path.of(args[0]), Path.of(args[1]));
                // By name, so that it and all that it uses are loaded inside the framework's class loader.
                framework
                        .classLoader()
                        .loadClass("showrunner.embedded.android.phone.Switchboard")
                        .getMethod("serve", Parent.class)
                        .invoke(null, parent);
            } catch (Throwable e) {
                Throwable cause = e.getCause() == null ? e : e.getCause();
                cause.printStackTrace();
                System.err.println(cause);
            } finally {
                Runtime.getRuntime().halt(1);
            }
        };
        new Thread(threads, phone, "main", MAIN_STACK_BYTES).start();
    }
}
