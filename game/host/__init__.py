"""The only code that knows where it runs: a browser, a desktop or no screen at all."""
