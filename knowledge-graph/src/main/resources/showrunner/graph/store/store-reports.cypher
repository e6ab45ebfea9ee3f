UNWIND $reports AS report
MERGE (r:Report {source: report.source})
SET r += report, r:Unread
