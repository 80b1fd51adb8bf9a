"""The kinds of session that the studio can run."""
