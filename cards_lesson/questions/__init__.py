"""What a question is, asking one, a run of them, and marking a log. It names no game."""
