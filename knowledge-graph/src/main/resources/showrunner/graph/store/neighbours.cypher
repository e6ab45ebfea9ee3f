UNWIND $steps AS step
MATCH (n:Cluster {id: step})-[link:NEXT]-(other) WHERE other <> n
WITH step, other, startNode(link) = n AS later, link ORDER BY link.time DESC, link.scenario
WITH step, other, later, collect(DISTINCT link.scenario) AS scenarios
RETURN step, later, other.id AS id, other.text AS text, size(scenarios) AS count, scenarios[..20] AS scenarios
