UNWIND $sources AS source
MATCH (r:Report {source: source})
DETACH DELETE r
