"""The learned player: its inputs, its features, the model, `policy_bot` and the levels."""
