"""What the record says about words and pupils."""
