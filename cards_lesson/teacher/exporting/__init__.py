"""The words and the quizzes, for Anki, Quizlet, Moodle, Kahoot and Blooket."""
