package showrunner.embedded.android.activities;

import android.app.AlertDialog;
import android.content.Context;
import android.content.Intent;
import android.content.pm.PackageManager;
import android.view.WindowManager;
import java.util.List;
import java.util.function.Consumer;
import showrunner.embedded.android.system.Permissions;

/** The system's dialog that asks the user for runtime permissions, one group at a time. */
final class PermissionPrompt {
    private final Context context;
    private final Permissions permissions;
    private final List<String> wanted;
    private final Consumer<Intent> answered;

    /** @param answered given the result that {@code onRequestPermissionsResult} is made from */
    PermissionPrompt(Context context, Permissions permissions, Intent request, Consumer<Intent> answered) {
        this.context = context;
        this.permissions = permissions;
        this.answered = answered;
        wanted = List.of(request.getStringArrayExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_NAMES));
    }

    void show() {
        ask(permissions.groupsToAsk(wanted));
    }

    private void ask(List<String> groups) {
        if (groups.isEmpty()) {
            int[] grants = wanted.stream()
                    .mapToInt(name -> permissions.isGranted(name)
                            ? PackageManager.PERMISSION_GRANTED
                            : PackageManager.PERMISSION_DENIED)
                    .toArray();
            answered.accept(new Intent()
                    .putExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_NAMES, wanted.toArray(String[]::new))
                    .putExtra(PackageManager.EXTRA_REQUEST_PERMISSIONS_RESULTS, grants));
            return;
        }
        String group = groups.get(0);
        CharSequence app = context.getApplicationInfo().loadLabel(context.getPackageManager());
        AlertDialog dialog = new AlertDialog.Builder(context, android.R.style.Theme_DeviceDefault_Light_Dialog_Alert)
                .setMessage("Allow " + app + " to " + group + "?")
                .setPositiveButton("Allow", (shown, button) -> permissions.answer(group, true))
                .setNegativeButton("Don\u2019t allow", (shown, button) -> permissions.answer(group, false))
                .setOnDismissListener(shown -> ask(groups.subList(1, groups.size())))
                .create();
        dialog.setCanceledOnTouchOutside(false);
        dialog.getWindow().setType(WindowManager.LayoutParams.TYPE_SYSTEM_DIALOG);
        dialog.show();
    }
}
