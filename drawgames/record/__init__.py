"""The event store, and the pandas tables made from it."""
