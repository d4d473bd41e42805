"""The notebook's screens, built on ipywidgets and ipycanvas."""
