"""The Streamlit entry file: `streamlit run tutor/app.py`."""

import streamlit as st

from tutor.bundled import bundled_folder
from tutor.present.html import PAGES
from tutor.ui.classroom import routes as classroom
from tutor.ui.server import shell
from tutor.ui.server.settings import configure_streamlit
from tutor.ui.server.warming import warming

_SCRIPTS = bundled_folder("pages")


def route() -> None:
    pages = [st.Page(_SCRIPTS / f"{name}.py", title=name, default=name == "home") for name in PAGES]
    page = st.navigation(pages, position="hidden")
    st.session_state["page"] = page.title
    page.run()


configure_streamlit()
app = st.App(route, routes=[*classroom.routes(), *shell.routes()], lifespan=warming)
