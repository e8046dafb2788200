"""Teaching a friend on one phone: the guided round, and what the teacher is told of it."""
