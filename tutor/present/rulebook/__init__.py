"""The rulebook: its entries, their examples, the referee and the pages that show them."""
