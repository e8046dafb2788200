"""Melds, tricks and the two games. No prose and no input or output."""
