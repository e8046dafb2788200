"""La Loba, above its rules."""
