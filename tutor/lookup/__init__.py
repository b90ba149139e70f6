"""Finding the rule that answers a question, however it is typed."""
