"""What the rules imply: exact odds, simulation, the solver, bots and the coach. No words."""
