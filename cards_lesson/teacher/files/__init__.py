"""Zips and spreadsheets, read and written within limits."""
