"""The database: cases, the audit trail, launches and keys."""
