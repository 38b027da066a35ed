"""Hold or send, and remembering what the payer then answers."""
