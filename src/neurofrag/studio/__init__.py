"""The studio: a web server that runs the simulator, and a page that draws it and sends input."""
