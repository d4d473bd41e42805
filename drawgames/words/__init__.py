"""Decks, word-list readers, the judge and pictures."""
