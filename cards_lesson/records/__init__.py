"""The log of answers and saved games, and hand-ins: all that is stored."""
