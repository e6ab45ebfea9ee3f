MATCH (g:Showrunner)
RETURN g.id AS id, g.format AS format, g.revision AS revision, g.embedder AS embedder, g.app AS app
