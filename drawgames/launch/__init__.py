"""Starts JupyterLab so that it opens on the game."""
