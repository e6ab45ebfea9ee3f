MATCH (n:Step)
RETURN n.id AS id, n.text AS text
