"""The two games. Nothing here reads a clock, a file or a screen: time and chance are arguments."""
