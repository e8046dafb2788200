"""The unit that a teacher follows day by day: its plans as data, and their slides."""
