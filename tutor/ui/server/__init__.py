"""What the web server does besides running Streamlit's scripts."""
