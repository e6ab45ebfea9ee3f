MATCH (r:Report) WHERE r.source IN $sources
RETURN r.source AS source, r.hash AS hash, r.updated AS updated
