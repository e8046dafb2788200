"""From hand-ins to marks. Nothing here draws."""
