"""Benchmarks. They give the figures of docs/performance.md."""
