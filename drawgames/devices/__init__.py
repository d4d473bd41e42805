"""The pupils' web server and its pages. Pupils never reach Jupyter."""
