"""All that knows Jupyter: the widgets that notebooks show, and the launcher."""
