"""Benchmarks. Each prints a table of docs/performance.md."""
