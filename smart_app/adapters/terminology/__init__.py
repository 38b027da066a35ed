"""The code sets: the one that is installed, those that a clinic imports, and the live one."""
