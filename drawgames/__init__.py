"""Drawing games for the vocabulary lesson. docs/python.md describes the public names, and __init__.pyi lists them."""

import lazy_loader

# Names load on first use, so that the command and the home screen do not wait for pandas.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
