// Findings are left out: the verdict file teaches them again.
MATCH (r:Report) WHERE r.kind <> 'finding'
RETURN r {.source, .tracker, .number, .kind, .title, .body, .url, .closed, .wish, .time, .hash, .updated} AS report
