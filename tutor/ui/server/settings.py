"""The Streamlit options that the site needs, however it was started."""

import gc
import os

from streamlit import config, net_util

_SPEED = {
    # A full garbage collection after every rerun makes a busy site many times slower.
    "runner.postScriptGC": False,
    "server.fileWatcherType": "none",
}
_BEHAVIOUR = {
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.toolbarMode": "minimal",
    # A screen is changed by one thread at a time.
    "runner.fastReruns": False,
    "runner.magicEnabled": False,
}


def configure_streamlit() -> None:
    # The benchmark's baseline is the same site without the speed settings.
    stock = bool(os.environ.get("CARD_TUTOR_STOCK_STREAMLIT"))
    for option, value in (_BEHAVIOUR if stock else _BEHAVIOUR | _SPEED).items():
        config.set_option(option, value)
    if not stock:
        # What is loaded by now lives for good, so collections need not walk through it.
        gc.freeze()
    # Streamlit would ask an outside host for this machine's address, and has no option against it.
    net_util.get_external_ip = lambda: None
