package showrunner.graph.map.crawl;

import java.util.List;
import showrunner.graph.map.ScreenMap;

/**
 * What another tool learned of an app.
 *
 * @param tool such as "DroidBot"
 * @param asCrawled its screens under the tool's own ids, each with its own picture
 * @param byIdentity for the graph: screens that differ only in content are one, under the ids that runs give them
 * @param lacks a line for each kind of thing that was missing or unreadable
 */
public record Crawl(String tool, ScreenMap asCrawled, ScreenMap byIdentity, List<String> lacks) {}
