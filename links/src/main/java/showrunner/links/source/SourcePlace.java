package showrunner.links.source;

/** A part with the file that it is in. */
public record SourcePlace(SourceFile file, SourcePart part) {}
