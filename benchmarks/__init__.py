"""Measures of the referee: run each as `python -m benchmarks.NAME` from a checkout."""
