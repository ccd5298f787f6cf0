"""Learning from the engine's own games."""
