"""The words and the quizzes, for Anki, Quizlet and Moodle."""
