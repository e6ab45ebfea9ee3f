// With a model at hand, the reports that the rules gave up on are read again.
MATCH (r:Report) WHERE r:Unread OR ($withModel AND r.unreadable)
RETURN r.source AS source, r.tracker AS tracker, r.number AS number, r.kind AS kind, r.title AS title, r.body AS body,
       r.url AS url, r.closed AS closed, r.wish AS wish, r.time AS time
