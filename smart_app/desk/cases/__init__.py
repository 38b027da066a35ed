"""A case, from the patient's orders to the payer's answer. Start at `checking.py`."""
