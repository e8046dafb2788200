"""Lessons, practice, quizzes, review and assignments: the calls in cells."""
