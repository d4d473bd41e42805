from tests.analysis.conftest import school

__all__ = ["school"]
