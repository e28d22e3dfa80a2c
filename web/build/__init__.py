"""Builds the static site: a Python runtime for the browser, the games, and the page."""
