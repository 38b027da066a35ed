"""How results are worded and laid out. Nothing here knows of a request or a route."""
