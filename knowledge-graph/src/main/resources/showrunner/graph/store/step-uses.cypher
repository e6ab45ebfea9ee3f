UNWIND $steps AS step
MATCH (n:Step:Cluster {id: step})<-[use:EXECUTES]-(scenario)
WITH n, use, scenario ORDER BY use.time DESC, use.scenario
RETURN n.id AS id, n.text AS text, collect(use.text) AS wordings, collect(DISTINCT scenario.source) AS sources
