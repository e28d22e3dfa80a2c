"""Measures the built site in Chromium: `./build.sh bench`."""
