MATCH (n:Step) WHERE any(key IN n.keys WHERE key IN $keys)
RETURN n.id AS id, n.keys AS keys
