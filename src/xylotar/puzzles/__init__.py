"""A position made to order, and the exact value of an ending."""

__all__: list[str] = []
