"""The pages and pictures of runs, sweeps and tournaments."""
