UNWIND $steps AS step
CALL {
  WITH step
  MATCH (:Cluster {id: step})<-[use:EXECUTES]-(scenario)
  RETURN scenario ORDER BY use.time DESC, use.scenario LIMIT $limit
}
RETURN scenario.story AS story
UNION
UNWIND $sources AS source
MATCH (:Report {source: source})-[:DESCRIBES]->(scenario)
RETURN scenario.story AS story
