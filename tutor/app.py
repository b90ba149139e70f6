"""The Streamlit entry file: `streamlit run tutor/app.py`."""

import streamlit as st

from tutor.bundled import bundled_folder
from tutor.present.html import PAGES
from tutor.ui.server import shell
from tutor.ui.server.settings import configure_streamlit

_SCRIPTS = bundled_folder("pages")


def route() -> None:
    pages = [
        st.Page(_SCRIPTS / f"{name}.py", title=name, default=name == "home")
        for name in PAGES
        if (_SCRIPTS / f"{name}.py").exists()
    ]
    page = st.navigation(pages, position="hidden")
    st.session_state["page"] = page.title
    page.run()


try:
    from tutor.ui.classroom.routes import routes as classroom_routes
except ImportError:
    classroom_routes = list

configure_streamlit()
app = st.App(route, routes=[*classroom_routes(), *shell.routes()])
