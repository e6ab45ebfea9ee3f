// Writing to the header locks it until the transaction ends.
MERGE (g:Showrunner {name: 'graph'})
  ON CREATE SET g.id = $id, g.format = $format, g.revision = 0, g.writes = 0
SET g.writes = g.writes + 1
