UNWIND $steps AS step
CALL {
  WITH step
  MATCH (:Cluster {id: step})-[link:LEADS_TO|FAILED_WITH]->(outcome)
  RETURN link, outcome ORDER BY link.time DESC, link.scenario LIMIT $limit
}
MATCH (scenario:Scenario {id: link.scenario})
RETURN step, outcome.id AS id, type(link) = 'FAILED_WITH' AS failure, link.text AS text, outcome.vector AS vector,
       link.position AS position, scenario.story AS story, outcome.muted AS muted, outcome.rejections AS rejections
