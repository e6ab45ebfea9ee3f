MATCH (r:Report) WHERE r.tracker = $tracker AND NOT r:Unread
WITH r ORDER BY r.time DESC LIMIT $limit
RETURN r.source AS source, r.body AS body
