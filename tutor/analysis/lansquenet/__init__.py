"""Lansquenet analysis: exact odds, simulation and bots."""
