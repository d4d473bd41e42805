"""The one owner of running games: their clocks, commands and ink."""
