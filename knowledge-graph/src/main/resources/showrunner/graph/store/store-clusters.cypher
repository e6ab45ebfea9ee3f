UNWIND $clusters AS cluster
MERGE (n:Cluster {id: cluster.id})
  ON CREATE SET n += cluster, n.text = cluster.wordings[0]
  ON MATCH SET n.wordings = n.wordings + [wording IN cluster.wordings WHERE NOT wording IN n.wordings],
               n.keys = n.keys + [key IN cluster.keys WHERE NOT key IN n.keys]
SET n.revision = $revision
FOREACH (_ IN CASE cluster.label WHEN 'Step' THEN [1] END | SET n:Step)
FOREACH (_ IN CASE cluster.label WHEN 'Oracle' THEN [1] END | SET n:Oracle)
FOREACH (_ IN CASE cluster.label WHEN 'Failure' THEN [1] END | SET n:Failure)
FOREACH (_ IN CASE cluster.label WHEN 'Precondition' THEN [1] END | SET n:Precondition)
