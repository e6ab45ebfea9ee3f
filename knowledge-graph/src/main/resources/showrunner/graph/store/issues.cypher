// That a wish was closed promises no fix, so its like is no regression.
UNWIND $sources AS source
MATCH (r:Report {source: source})
RETURN source, r.title AS title, r.url AS url, r.closed AND NOT r.wish AND NOT r.request AS closed, r.story AS story,
       r.symptoms AS symptoms
