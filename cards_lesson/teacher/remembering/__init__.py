"""What the teacher's desk remembers, and where."""
