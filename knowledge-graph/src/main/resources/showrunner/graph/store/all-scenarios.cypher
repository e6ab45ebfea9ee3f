MATCH (scenario:Scenario)
RETURN scenario.story AS story
