"""The live site: screens, and the Streamlit parts that show them."""
