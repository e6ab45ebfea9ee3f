MATCH (r:Report {kind: 'finding'})
RETURN r.source AS source, r.hash AS hash
