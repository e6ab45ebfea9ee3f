package showrunner.reports;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import showrunner.reports.evidence.Frame;
import showrunner.reports.evidence.ScreenFolder;
import showrunner.reports.finding.Finding;
import showrunner.reports.finding.Findings;
import showrunner.reports.journal.Run;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;
import showrunner.reports.storage.StorageException;

/** The numbered folders under {@code runs/}. */
record RunFolders(Path root) implements Findings.Runs {
    /** The oldest first, with or without a journal. */
    List<Path> all() {
        return Disk.list(root).stream()
                .filter(folder -> number(folder) >= 0)
                .sorted(Comparator.comparingInt(RunFolders::number))
                .toList();
    }

    /** Creating the folder is what claims its number, so two commands never share one. */
    Path claimNext() {
        int number = all().stream().mapToInt(RunFolders::number).max().orElse(0);
        while (true) {
            Path folder = folder(++number);
            try {
                if (!Files.isDirectory(root)) {
                    Files.createDirectories(root);
                }
                return Files.createDirectory(folder);
            } catch (IOException e) {
                if (!(e instanceof FileAlreadyExistsException) || !Files.isDirectory(root)) {
                    throw new StorageException("create", folder, e);
                }
            }
        }
    }

    /** @param name a number with or without its zeros, "latest", or the path of a run's folder or journal */
    Path find(String name) {
        List<Path> runs = all().stream().filter(Run::exists).toList();
        Path named = name.matches("\\d{1,9}") ? folder(Integer.parseInt(name)) : Path.of(name);
        if (name.equals("latest") && !runs.isEmpty()) {
            return runs.get(runs.size() - 1);
        }
        if (Run.exists(named)) {
            return named;
        }
        Path parent = named.toAbsolutePath().resolveSibling("");
        if (Files.isRegularFile(named) && Run.exists(parent)) {
            return parent;
        }
        throw new BadRequestException("there is no run \"" + name + "\" in " + root + ". "
                + (runs.isEmpty()
                        ? "Nothing has been played there yet."
                        : "The latest is " + runs.get(runs.size() - 1).getFileName() + "."));
    }

    @Override
    public ScreenFolder screens(String run) {
        return new ScreenFolder(root.resolve(run));
    }

    @Override
    public List<Frame> film(Finding finding) {
        return Run.read(root.resolve(finding.run())).film(finding.play(), finding.action());
    }

    private Path folder(int number) {
        return root.resolve(String.format(Locale.ROOT, "%04d", number));
    }

    private static int number(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.matches("\\d{4,9}") ? Integer.parseInt(name) : -1;
    }
}
