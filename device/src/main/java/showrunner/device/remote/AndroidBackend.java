package showrunner.device.remote;

/** A back end for a phone, on which the app and the settings are each in the care of a part of their own. */
public abstract class AndroidBackend implements Backend {
    private final App app;
    private final Settings settings;

    /** The life of the app under test, with the contracts of {@link Backend}. */
    public interface App {
        void launch();

        void stop();

        void wipe();

        void uninstall();
    }

    protected AndroidBackend(App app, Settings settings) {
        this.app = app;
        this.settings = settings;
    }

    @Override
    public void launch() {
        app.launch();
    }

    @Override
    public void stop() {
        app.stop();
    }

    @Override
    public void wipe() {
        app.wipe();
    }

    @Override
    public void uninstall() {
        app.uninstall();
    }

    @Override
    public String read(Condition condition) {
        return settings.read(condition);
    }

    @Override
    public void write(Condition condition, String value) {
        settings.write(condition, value);
    }
}
