"""A card, the decks, and a card's picture."""
