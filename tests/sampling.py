"""A test that plays many seeds or games keeps a sample in `make test`, and the rest in `make test-all`."""

import pytest


def sampled(cases, keep=1):
    """Return a test's parameters, with all but the first few marked `slow`."""
    cases = list(cases)
    return [*cases[:keep], *(pytest.param(case, marks=pytest.mark.slow) for case in cases[keep:])]
