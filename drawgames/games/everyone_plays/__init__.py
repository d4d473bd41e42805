"""Everyone Plays: every pupil works on every word, on devices or on mini whiteboards."""
