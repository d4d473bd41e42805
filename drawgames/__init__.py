"""Two drawing games for the vocabulary lesson."""
