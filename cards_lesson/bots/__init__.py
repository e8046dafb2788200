"""Computer players and the coach. They get a seat's view, and nothing else."""

from cards_lesson.bots.players import choose, hint

__all__ = ["choose", "hint"]
