"""Turns the engine's data into words, pictures and HTML, for the live and the static site."""
