package showrunner.scenarios.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import showrunner.scenarios.Remark;

/** Gathers the remarks on one file. */
public final class Remarks {
    private final String origin;
    private final List<Remark> remarks = new ArrayList<>();

    public Remarks(String origin) {
        this.origin = origin;
    }

    public String origin() {
        return origin;
    }

    public void setAside(int line, String text) {
        remarks.add(new Remark(Remark.Kind.SET_ASIDE, origin, line, text.strip()));
    }

    public void warn(int line, String text) {
        remarks.add(new Remark(Remark.Kind.WARNING, origin, line, text));
    }

    public void addAll(Remarks others) {
        remarks.addAll(others.remarks);
    }

    /** Those of each sheet or file in the order of their lines. */
    public List<Remark> list() {
        return remarks.stream()
                .sorted(Comparator.comparing(Remark::origin).thenComparingInt(Remark::line))
                .toList();
    }
}
