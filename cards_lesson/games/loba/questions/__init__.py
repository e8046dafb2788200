"""Questions on La Loba."""
