"""Paper for the class, as PDF. Only `drawing/` needs the PDF library."""
