"""Reads the SQL of models: their selects, where each column comes from, and where rows go."""
