"""One module or folder for each thing outside: files, EHRs, the database."""
