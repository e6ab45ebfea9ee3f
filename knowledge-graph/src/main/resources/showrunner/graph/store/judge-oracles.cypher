UNWIND $oracles AS oracle
MATCH (n:Cluster {id: oracle.id})
SET n += oracle
