MATCH (g:Showrunner)
SET g.revision = g.revision + 1, g.embedder = $embedder, g.app = $app
WITH g.revision AS revision
UNWIND $reports AS report
MATCH (r:Report {source: report.source})
WITH revision, report, r, CASE WHEN r.revision IS NOT NULL THEN r.source END AS readBefore
SET r += report, r.revision = revision
REMOVE r:Unread
RETURN max(revision) AS revision, collect(readBefore) AS readBefore
