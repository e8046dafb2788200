"""Conversations, in which the student decides what to say."""
