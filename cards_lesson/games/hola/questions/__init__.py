"""Questions on Hola."""
