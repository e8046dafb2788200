"""The course as a static site, which runs the same Python in the browser."""
