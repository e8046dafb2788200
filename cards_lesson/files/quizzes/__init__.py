"""A quiz that a teacher wrote in a spreadsheet."""
