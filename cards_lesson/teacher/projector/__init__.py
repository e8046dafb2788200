"""A rigged round of each game for the projector, and the teacher's notes on it."""
