"""Hola, above its rules."""
