import pytest


@pytest.fixture(autouse=True)
def _denormals_restored():
    """Training flushes denormal floats to zero in its whole thread, which breaks Hypothesis in later tests."""
    yield
    import torch

    torch.set_flush_denormal(False)
