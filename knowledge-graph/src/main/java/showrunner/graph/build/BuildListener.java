package showrunner.graph.build;

/** Hears how a build is going. */
public interface BuildListener {
    BuildListener SILENT = new BuildListener() {};

    /** @param share of this stage, from 0 to 1 */
    default void progress(String stage, double share) {}

    /** Something the user should hear of now. */
    default void note(String text) {}
}
