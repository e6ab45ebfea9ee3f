UNWIND $sources AS source
MATCH (:Report {source: source})-[:DESCRIBES]->(s:Scenario)
CALL {
  WITH s
  MATCH (s)-[:EXECUTES]->()-[link]->()
  WHERE link.scenario = s.id
  WITH DISTINCT link
  DELETE link
}
DETACH DELETE s
