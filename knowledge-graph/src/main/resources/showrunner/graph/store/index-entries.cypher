MATCH (n:Step) WHERE $after < n.revision <= $upTo
RETURN 'STEPS' AS shelf, n.id AS id, n.seed AS text, n.wordings[..20] AS words, '' AS story, n.vector AS vector,
       n.keys AS keys
UNION ALL
// Only a tracker's issues are there to be resembled; a manual or an accepted finding is a story alone.
MATCH (n:Report) WHERE $after < n.revision <= $upTo
RETURN CASE WHEN n.kind = 'issue' THEN 'REPORTS' ELSE '' END AS shelf, n.source AS id, n.title AS text,
       [n.title, n.title, left(n.body, 4000)] AS words, n.story AS story, n.vector AS vector, [] AS keys
