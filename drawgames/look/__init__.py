"""What every screen and printed page shares: the theme, the pen and the way HTML is made."""
