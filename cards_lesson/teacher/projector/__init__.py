"""For the projector: a rigged round of each game with its notes, and games for the whole class."""
