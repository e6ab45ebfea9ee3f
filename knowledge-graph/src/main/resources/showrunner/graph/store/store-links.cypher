UNWIND $links AS link
MATCH (target:Cluster {id: link.to})
OPTIONAL MATCH (scenario:Scenario {id: link.from})
OPTIONAL MATCH (step:Cluster {id: link.from})
FOREACH (_ IN CASE link.type WHEN 'REQUIRES' THEN [1] END | CREATE (scenario)-[r:REQUIRES]->(target) SET r = link.properties)
FOREACH (_ IN CASE link.type WHEN 'EXECUTES' THEN [1] END | CREATE (scenario)-[r:EXECUTES]->(target) SET r = link.properties)
FOREACH (_ IN CASE link.type WHEN 'NEXT' THEN [1] END | CREATE (step)-[r:NEXT]->(target) SET r = link.properties)
FOREACH (_ IN CASE link.type WHEN 'LEADS_TO' THEN [1] END | CREATE (step)-[r:LEADS_TO]->(target) SET r = link.properties)
FOREACH (_ IN CASE link.type WHEN 'FAILED_WITH' THEN [1] END | CREATE (step)-[r:FAILED_WITH]->(target) SET r = link.properties)
