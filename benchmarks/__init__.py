"""Timings, which are never part of the tests."""

import herbscope.cli  # noqa: F401  It sets the thread counts that users get.
