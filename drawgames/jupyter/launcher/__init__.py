"""Starts JupyterLab so that it opens on the games, on a laptop or on a JupyterHub."""
