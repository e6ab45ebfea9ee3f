// A step goes by its most common wording; of equally common ones, by the shortest.
MATCH (n:Step) WHERE size(n.wordings) > 1
MATCH (n)<-[use:EXECUTES]-()
WITH n, use.text AS wording, count(*) AS uses
ORDER BY uses DESC, size(wording), wording
WITH n, collect(wording)[0] AS wording
WHERE n.text <> wording
SET n.text = wording
