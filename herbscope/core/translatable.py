"""Lets the packages without Qt mark their texts."""


def translatable(text: str) -> str:
    """Marks text for the translation files; the window translates it when it shows it."""
    return text
