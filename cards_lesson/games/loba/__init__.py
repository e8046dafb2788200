"""La Loba, above its rules."""

from cards_lesson.language.messages import add_messages

add_messages(__name__)
