package showrunner.links.source;

import java.util.regex.Pattern;

/** What a file of a repository is to the app, going by its path. */
public enum FileRole {
    CODE,
    RESOURCE,
    MANIFEST,
    /** Documents, tests and the like, which are not built into the app. */
    UNRELATED,
    /** Build scripts, assets and all else whose effect cannot be traced. */
    OTHER;

    /** Its groups are the resource's type, its name and its ending. */
    static final Pattern RESOURCE_PATH = Pattern.compile("(?:^|/)res(?:-[^/]*)?/([a-z]+)(?:-[^/]*)?/([^/.]+)([^/]*)$");

    private static final Pattern TESTS = Pattern.compile("(^|/)src/(test|[a-z][A-Za-z]*Test)([A-Z]\\w*)?/");
    private static final Pattern BUILD_LOGIC = Pattern.compile("(^|/)(buildSrc|build-logic)/");
    private static final Pattern PACKED = Pattern.compile("(^|/)(assets|\\w*[rR]esources)/");
    private static final Pattern DOCUMENTS = Pattern.compile(
            "(?i)\\.(md|markdown|rst|adoc|apk|aab|iml|sarif)$|^(docs?|fastlane|\\.github|\\.idea|\\.vscode)/"
                    + "|(^|/)(\\.gitignore|\\.editorconfig|CODEOWNERS|(LICENSE|NOTICE|README|CHANGELOG)(\\.txt)?)$");

    /** @param path with forward slashes */
    public static FileRole of(String path) {
        if (BUILD_LOGIC.matcher(path).find()) {
            return OTHER;
        }
        if (TESTS.matcher(path).find()) {
            return UNRELATED;
        }
        if (path.endsWith(".java") || path.endsWith(".kt")) {
            return CODE;
        }
        if (PACKED.matcher(path).find()) {
            return OTHER;
        }
        if (RESOURCE_PATH.matcher(path).find()) {
            return RESOURCE;
        }
        if (("/" + path).endsWith("/AndroidManifest.xml")) {
            return MANIFEST;
        }
        return DOCUMENTS.matcher(path).find() ? UNRELATED : OTHER;
    }
}
