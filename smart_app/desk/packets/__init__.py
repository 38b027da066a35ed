"""A case's packet: drafting, previewing and building it, then filing and verifying it."""
