MATCH (s:Screen)
RETURN s.id AS id, s.name AS name, s.activity AS activity, s.picture AS picture, s.controls AS controls,
       coalesce(s.visits, '') AS visits,
       [(s)-[action:ACTION]->() | action.transition] AS transitions
ORDER BY id
