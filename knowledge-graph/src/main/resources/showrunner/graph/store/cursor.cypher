MATCH (s:Source {name: $name})
RETURN s.cursor AS cursor
