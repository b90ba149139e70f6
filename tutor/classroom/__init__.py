"""Live rooms for a class, and the ready lessons. Nothing here knows about HTTP or Streamlit."""
