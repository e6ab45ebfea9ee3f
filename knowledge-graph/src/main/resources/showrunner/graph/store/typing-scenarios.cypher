MATCH (scenario:Scenario) WHERE scenario.types
RETURN scenario.story AS story
