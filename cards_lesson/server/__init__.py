"""The course in Jupyter and Voilà, and the user's own copy of it."""
