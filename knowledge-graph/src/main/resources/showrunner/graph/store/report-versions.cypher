MATCH (r:Report)
RETURN r.source AS source, r.hash AS hash, r.updated AS updated
