"""A teacher's own lesson: what its cells say, where such notebooks are, and how their work is marked."""
