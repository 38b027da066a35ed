"""A simulated payer behind a clearinghouse's raw-X12 call. No real plan is described here."""
