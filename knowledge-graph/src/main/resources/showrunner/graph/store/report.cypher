MATCH (r:Report) WHERE r.source = $name OR toUpper(r.number) = toUpper($number)
RETURN r.source AS source, r.title AS title, r.body AS body, r.url AS url, r.closed AS closed
ORDER BY r.source <> $name, r.source
