"""A simulated class, so that a newcomer can explore the results at once."""
