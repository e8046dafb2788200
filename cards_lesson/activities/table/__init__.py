"""A real game at the table, and the scorekeeper for one played with real cards."""
