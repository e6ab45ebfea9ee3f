// Oracles and failures are on no shelf: only a build looks them up.
MATCH (n:Cluster) WHERE $after < n.revision <= $upTo AND n.label <> 'Precondition'
RETURN CASE n.label WHEN 'Step' THEN 'STEPS' ELSE '' END AS shelf, n.id AS id, n.seed AS text, n.wordings AS words,
       '' AS story, n.vector AS vector, n.label AS label, n.keys AS keys, n.terms AS terms
UNION ALL
// Only a tracker's issues are there to be resembled; a manual or an accepted finding is a story alone.
MATCH (n:Report) WHERE $after < n.revision <= $upTo
RETURN CASE WHEN n.kind = 'issue' THEN 'REPORTS' ELSE '' END AS shelf, n.source AS id, n.title AS text,
       [n.title, n.title, left(n.body, 4000)] AS words, n.story AS story, n.vector AS vector, '' AS label, [] AS keys,
       [] AS terms
