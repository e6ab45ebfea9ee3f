MATCH (n:Cluster) WHERE n.id IN $ids OR n.muted OR n.rejections > 0
RETURN n.id AS id, n.muted AS muted, n.rejections AS rejections
