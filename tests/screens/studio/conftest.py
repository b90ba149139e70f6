from itertools import count

import pytest


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """Who speaks first depends on the cards."""
    seeds = count(1)
    for module in ("commands", "paston"):
        monkeypatch.setattr(f"tutor.screens.studio.{module}.fresh_seed", lambda: next(seeds))
