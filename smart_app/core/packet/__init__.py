"""What is sent to a payer."""
