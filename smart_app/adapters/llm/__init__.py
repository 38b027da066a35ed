"""The only way to a model. Start at `conversation`."""
