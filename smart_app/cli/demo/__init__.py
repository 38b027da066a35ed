"""The demo: the app, the sandbox EHR and, if asked, HAPI. The only importer of the sandbox."""
