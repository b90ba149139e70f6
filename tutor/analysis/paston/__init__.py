"""Paston analysis. Importing this package does not load numba; only the solver does."""
