"""Benchmarks. Each compares neurofrag with a peer in the same run."""
