"""Turns, as the two party games share them: one side draws, the others guess, and the teacher can undo a ruling."""
