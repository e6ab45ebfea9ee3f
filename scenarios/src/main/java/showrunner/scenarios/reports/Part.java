package showrunner.scenarios.reports;

import java.util.ArrayList;
import java.util.List;

/**
 * The lines under one heading.
 *
 * @param label the heading as written; empty where the text only implies one
 */
public record Part(Section section, String label, List<Line> lines) {
    Part(Section section, String label) {
        this(section, label, new ArrayList<>());
    }
}
