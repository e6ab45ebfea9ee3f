// Between them, these use the clauses and operators that the knowledge graph's queries use.
CREATE CONSTRAINT rehearsal IF NOT EXISTS FOR (n:Thing) REQUIRE n.id IS UNIQUE;

UNWIND $rows AS row
MERGE (n:Thing {id: row.id})
  ON CREATE SET n += row, n.time = 0, n.text = row.words[0]
  ON MATCH SET n.words = n.words + [word IN row.words WHERE NOT word IN n.words]
SET n.time = n.time + 1, n:Marked
FOREACH (_ IN CASE row.id WHEN 'a' THEN [1] END | CREATE (n)-[link:NEXT]->(:Thing {id: row.to}) SET link = row)
WITH n
OPTIONAL MATCH (other:Thing {id: n.to})
REMOVE n:Marked
RETURN max(n.time) AS time, collect(other.id) AS ids;

UNWIND $ids AS id
CALL {
  WITH id
  MATCH (:Thing {id: id})-[link:NEXT|OTHER]->(n)
  RETURN link, n ORDER BY link.time DESC, link.id LIMIT $limit
}
MATCH (first:Thing {id: link.id})
RETURN first.vector AS value, type(link) = 'NEXT' AS flag
UNION
MATCH (n:Thing) WHERE 0 < n.time <= $limit OR toUpper(n.id) IN $ids OR n:Marked
RETURN [n.words[..2], left(n.text, 1), [(n)-[link]->() | link.id]] AS value, n.time IS NOT NULL AND NOT n.id <> 'a' AS flag;

MATCH (n:Thing) RETURN count(n) AS count
UNION ALL MATCH ()-[:NEXT]->(n) RETURN count(DISTINCT n) AS count
UNION ALL MATCH (n:Thing)-[link]-() WITH n, startNode(link) AS first, collect(DISTINCT link.id) AS ids
          ORDER BY n.id RETURN sum(size(ids)) AS count;

MATCH (n:Thing)
CALL { WITH n MATCH (n)-[link]->() WITH DISTINCT link DELETE link }
DETACH DELETE n;
