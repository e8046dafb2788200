"""Work that a teacher sets: what it holds, its code, and the student's way through it."""
