FOREACH (screen IN $screens | MERGE (s:Screen {id: screen.id}) SET s += screen)
WITH $transitions AS transitions
UNWIND transitions AS transition
MATCH (from:Screen {id: transition.from})
MATCH (to:Screen {id: transition.to})
CREATE (from)-[:ACTION {kind: transition.kind, control: transition.control, transition: transition.transition}]->(to)
