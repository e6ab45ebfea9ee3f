package showrunner.embedded.android.system;

import android.os.Build;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import showrunner.embedded.android.sandbox.WordTable;

/** What the app may do. Runtime permissions wait for the user, unless the app is older than they are. */
public final class Permissions {
    private final List<List<String>> runtimeGroups = WordTable.read(Permissions.class, "runtime-permissions.txt");
    private final Set<String> granted = ConcurrentHashMap.newKeySet();

    private final Manifest manifest;

    public Permissions(Manifest manifest) {
        this.manifest = manifest;
    }

    public boolean isGranted(String permission) {
        String group = group(permission);
        boolean unasked = group.isEmpty() || manifest.application().targetSdkVersion < Build.VERSION_CODES.M;
        return isDeclared(permission) && (unasked || granted.contains(group));
    }

    /** What the user must be asked about, such as "contacts", before these can be granted. */
    public List<String> groupsToAsk(List<String> permissions) {
        return permissions.stream()
                .filter(permission -> isDeclared(permission) && !isGranted(permission))
                .map(this::group)
                .distinct()
                .toList();
    }

    public void answer(String group, boolean allowed) {
        if (allowed) {
            granted.add(group);
        }
    }

    public void forgetAnswers() {
        granted.clear();
    }

    private boolean isDeclared(String permission) {
        List<String> declared = manifest.parsed().requestedPermissions;
        return declared.contains(permission)
                || (permission.endsWith(".READ_EXTERNAL_STORAGE")
                        && declared.contains(permission.replace("READ", "WRITE")));
    }

    private String group(String permission) {
        String name = permission.replace("android.permission.", "");
        return runtimeGroups.stream()
                .filter(words -> words.contains(name))
                .map(words -> words.get(0).replace('-', ' '))
                .collect(Collectors.joining());
    }
}
