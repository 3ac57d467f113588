"""Xylotar in the browser, for friends and bots: `python -m examples.web_table`."""
