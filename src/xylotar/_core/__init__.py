"""The rules engine. Its public names are exported by `xylotar`."""
