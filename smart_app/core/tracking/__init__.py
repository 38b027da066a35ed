"""A request's way from the desk to the payer's last word."""
