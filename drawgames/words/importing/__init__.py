"""From a file or a paste to rows, and from rows to columns with a role."""
