"""Reads what a teacher pastes: a word list, a dialogue or open questions."""
