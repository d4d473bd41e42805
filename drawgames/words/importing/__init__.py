"""Reads teachers' files. `pipeline.py` names the steps."""
