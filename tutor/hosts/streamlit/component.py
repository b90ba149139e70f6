"""The one Streamlit component. It carries a screen's messages, and draws it in a frame of its own.

A frame keeps our styles and Streamlit's apart, and gives each screen its own language and direction.
Its other half is assets/js/streamlit/component.js.
"""

import json
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

import streamlit as st
from streamlit.components.v1 import declare_component
from streamlit.errors import StreamlitDuplicateElementKey

from tutor.entries import to_json
from tutor.hosts.conversation import Reply
from tutor.present import bundles
from tutor.present.html import ASSETS
from tutor.present.language import Translator

# Streamlit sends this with every reply, so it only fetches the real script.
_LOADER = """export default async (component) => {
  const script = new URL(component.data.assets + "js/streamlit/component.js", document.baseURI);
  return (await import(script)).default(component);
};
"""

Answer = Callable[[dict[str, Any]], Reply]


def frame_setup(t: Translator, *assets: str) -> dict[str, Any]:
    """What a frame starts with: its language, a few words, and the files of these assets."""
    styles, scripts = bundles.files((*assets, "embedded"))
    words = {"title": t("site.name"), "loading": t("site.loading"), "back": t("embed.back")}
    return {"lang": t.lang, "dir": t.dir, "styles": styles, "scripts": scripts, **words}


def draw(name: str, setup: Mapping[str, Any], answer: Answer | None = None) -> None:
    """`setup` is a `ComponentSetup` of streamlit.d.ts. Messages rerun only this fragment, not the script."""
    # Declared only so that Streamlit serves the folder: someone else's app has no routes of ours.
    assets = f"component/{declare_component('assets', path=ASSETS).name}/"
    mount = st.components.v2.component("card_tutor", js=_LOADER, isolate_styles=False)
    # A new `run` tells the browser that Streamlit is connected again.
    data = {"assets": assets, "setup": to_json(setup), "run": secrets.token_hex(4)}
    _exchange(_Instance(name, mount, data, answer))


@dataclass
class _Instance:
    name: str
    mount: Any
    data: dict[str, Any]
    answer: Answer | None
    key: str | None = None


@st.fragment
def _exchange(instance: _Instance) -> None:
    # Like instances on one page take the first free number, and keep it when their fragment reruns.
    for key in [instance.key] if instance.key else (f"card-tutor-{instance.name}-{n}" for n in count()):
        reply = _reply(instance.answer, (st.session_state.get(key) or {}).get("message"))
        try:
            # Streamlit passes on only the triggers that have a callback.
            instance.mount(key=key, data=instance.data | {"reply": reply}, on_message_change=lambda: None)
        except StreamlitDuplicateElementKey:
            continue
        instance.key = key
        return


def _reply(answer: Answer | None, sent: object) -> str | None:
    if answer is None or not isinstance(sent, str):
        return None
    try:
        number, message = json.loads(sent)
        return to_json([number, answer(message)]) if isinstance(message, dict) else None
    except (ValueError, TypeError, RecursionError):
        return None
