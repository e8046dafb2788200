"""Card names, numbers and messages in English and Spanish, and reading what people type."""
