"""What a model is shown, and the checks on what it says."""
