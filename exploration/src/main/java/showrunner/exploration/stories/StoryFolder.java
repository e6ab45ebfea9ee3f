package showrunner.exploration.stories;

import java.nio.file.Files;
import java.nio.file.Path;
import showrunner.reports.storage.Disk;
import showrunner.scenarios.Scenario;
import showrunner.scenarios.ScenarioText;

/** A folder of scenario files, in which nothing is overwritten. */
public record StoryFolder(Path path) {
    /** Writes the scenario under its id, with a number after it if that is taken. */
    public Path add(Scenario scenario) {
        String id = scenario.id();
        for (int number = 2; Files.exists(path.resolve(id + ".md")); number++) {
            id = scenario.id() + "-" + number;
        }
        Path file = path.resolve(id + ".md");
        Disk.write(file, ScenarioText.write(scenario.withId(id)));
        return file;
    }
}
