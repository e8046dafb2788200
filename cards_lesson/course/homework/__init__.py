"""A student's saved work: how far they are, what to review, and handing it in."""
