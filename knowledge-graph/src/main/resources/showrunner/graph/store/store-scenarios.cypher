UNWIND $scenarios AS scenario
MATCH (r:Report {source: scenario.source})
CREATE (r)-[:DESCRIBES]->(s:Scenario)
SET s = scenario
