"""HTML pages and the conventions of pictures, for reports and notebooks."""
