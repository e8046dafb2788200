"""Learn La Loba and Hola, and the Spanish that goes with them."""
