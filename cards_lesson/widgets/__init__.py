"""What a notebook cell shows: the one widget, fixed pictures and charts."""
