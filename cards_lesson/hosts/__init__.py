"""What runs an activity: a widget in Jupyter, or a worker in the browser."""
