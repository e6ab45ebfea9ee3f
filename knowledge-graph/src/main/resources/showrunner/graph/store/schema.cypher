CREATE CONSTRAINT showrunner_header IF NOT EXISTS FOR (n:Showrunner) REQUIRE n.name IS UNIQUE;
CREATE CONSTRAINT showrunner_report IF NOT EXISTS FOR (n:Report) REQUIRE n.source IS UNIQUE;
CREATE CONSTRAINT showrunner_scenario IF NOT EXISTS FOR (n:Scenario) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT showrunner_cluster IF NOT EXISTS FOR (n:Cluster) REQUIRE n.id IS UNIQUE;
CREATE CONSTRAINT showrunner_screen IF NOT EXISTS FOR (n:Screen) REQUIRE n.id IS UNIQUE;
