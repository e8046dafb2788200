"""Any game at a table: seats, screens and the scorekeeper. It names no game."""
