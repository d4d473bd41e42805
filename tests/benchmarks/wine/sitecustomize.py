"""Hides the two parts of Python that call what Wine 8 lacks."""

import _winapi
import sys

sys.modules["_wmi"] = None
del _winapi.CopyFile2
