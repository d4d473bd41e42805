"""What every screen and printed page shares: the theme, the pen, actions and the way HTML is made."""
