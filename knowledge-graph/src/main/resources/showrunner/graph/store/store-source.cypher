MERGE (s:Source {name: $name})
SET s.cursor = $cursor, s.skipped = $skipped
