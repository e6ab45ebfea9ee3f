// A cluster that no report uses any more keeps its node, and so its id, but is not counted.
MATCH (n:Report) WHERE n.revision IS NOT NULL AND n.kind <> 'finding' RETURN 'reports' AS name, count(n) AS count
UNION ALL MATCH (n:Scenario) RETURN 'scenarios' AS name, count(n) AS count
UNION ALL MATCH ()-[:EXECUTES]->(n) RETURN 'steps' AS name, count(DISTINCT n) AS count
UNION ALL MATCH ()-[:LEADS_TO]->(n) RETURN 'oracles' AS name, count(DISTINCT n) AS count
UNION ALL MATCH ()-[:FAILED_WITH]->(n) RETURN 'failures' AS name, count(DISTINCT n) AS count
UNION ALL MATCH (n:Source) RETURN 'skipped' AS name, sum(n.skipped) AS count
