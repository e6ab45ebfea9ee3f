package showrunner.device;

/**
 * A device and the app it was opened for.
 *
 * @param name for people, such as "embedded (API 35)"
 * @param app what {@link Screen#app()} is while the app under test is in front
 * @param disposable whether the app's data belongs to nobody, so that wiping it needs no permission
 */
public record DeviceInfo(String name, String app, String appVersion, boolean disposable) {}
