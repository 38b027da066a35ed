"""What a model may see. Start at `masker.py`."""
