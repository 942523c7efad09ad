"""Measures of the referee: run each as `python -m benchmarks.NAME` from a checkout."""

import voice_referee  # noqa: F401 - switches the libraries' telemetry off before they are imported
