package showrunner.reports.html;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.util.Map;
import showrunner.reports.journal.Run;
import showrunner.text.Resource;

/** Renders a run as one page. */
public final class HtmlReport {
    private HtmlReport() {}

    /** The colours and the screen overlays, which the review page shares. */
    public static String theme() {
        return Resource.text(HtmlReport.class, "theme.css");
    }

    public static String of(Run run) {
        TemplateEngine templates = TemplateEngine.createPrecompiled(
                null, ContentType.Html, HtmlReport.class.getClassLoader(), HtmlReport.class.getPackageName());
        var page = new ReportPage(run, new EmbeddedPictures(run.screens()));
        // The body comes first, since it is what tells which pictures the head must hold.
        var body = new StringOutput();
        templates.render("body.jte", page, body);
        String css = theme() + Resource.text(HtmlReport.class, "report.css");
        var whole = new StringOutput();
        templates.render(
                "page.jte",
                Map.of(
                        "title", page.headline() + " · Showrunner run " + run.name(),
                        "style", "<style>\n" + css + page.pictures().css() + "</style>",
                        "body", body.toString(),
                        "script", "<script>\n" + Resource.text(HtmlReport.class, "report.js") + "</script>"),
                whole);
        return whole.toString();
    }
}
