package showrunner.cli.review;

import picocli.CommandLine.Option;
import showrunner.review.Authors;

/** Who gives a verdict. */
final class AuthorOption {
    @Option(names = "--author", paramLabel = "NAME", description = "Default: git's user.name, else your login.")
    private String author = "";

    String name() {
        return author.isBlank() ? Authors.presumed() : author.strip();
    }
}
