"""The teacher's screens, a folder each."""
