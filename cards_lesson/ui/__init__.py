"""Blocks, events and activities, and the JavaScript and CSS that draw them."""
