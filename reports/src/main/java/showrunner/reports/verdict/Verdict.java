package showrunner.reports.verdict;

import java.time.Instant;

/** One line of the verdict file. Its id is random, so lines written on different machines never clash. */
public record Verdict(String id, Instant at, String author, Decision decision, Subject subject) {}
