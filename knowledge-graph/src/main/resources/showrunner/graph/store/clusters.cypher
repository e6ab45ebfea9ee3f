MATCH (n:Cluster) WHERE NOT n:Precondition
RETURN n.id AS id, n.label AS label, n.seed AS seed, n.terms AS terms, n.vector AS vector, n.wordings AS wordings,
       n.keys AS keys, n.revision AS revision
