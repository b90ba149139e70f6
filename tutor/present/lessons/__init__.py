"""Lessons in a language: their words, the script that the player steps through, and their pages."""
