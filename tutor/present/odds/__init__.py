"""The odds pages and the live odds panels, free of Streamlit so that the static site can use them."""
