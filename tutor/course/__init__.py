"""Lessons, worked examples, puzzles and drills: data that the engine plays into frames."""
