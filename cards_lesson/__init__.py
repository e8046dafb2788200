"""Learn La Loba and Hola, and the Spanish that goes with them."""

from cards_lesson.language.reading import parse_cards
from cards_lesson.rules import hola, loba

__all__ = ["hola", "loba", "parse_cards"]
