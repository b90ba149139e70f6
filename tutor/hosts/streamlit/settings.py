"""The Streamlit options that the site needs, however it was started."""

import gc
import os
from contextlib import suppress

from streamlit import config

from tutor.online.network import likeliest_first, own_interfaces

# The benchmark's baseline is the same site without the speed settings.
_TUNED = not os.environ.get("CARD_TUTOR_STOCK_STREAMLIT")
_SPEED = {
    # A full garbage collection after every rerun makes a busy site many times slower.
    "runner.postScriptGC": False,
    "server.fileWatcherType": "none",
}
# A full collection holds up everybody, for a tenth of a second with 200 tables open. Python's own
# thresholds would allow one every few seconds; these, one for each million objects that pile up.
_COLLECTOR_THRESHOLDS = 700, 10, 150
_BEHAVIOUR = {
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.toolbarMode": "minimal",
    # A screen is changed by one thread at a time.
    "runner.fastReruns": False,
    "runner.magicEnabled": False,
}


def configure_streamlit() -> None:
    for option, value in (_BEHAVIOUR | _SPEED if _TUNED else _BEHAVIOUR).items():
        # Another version of Streamlit may lack an option, and then does without it.
        with suppress(Exception):
            config.set_option(option, value)
    with suppress(ImportError):
        _keep_addresses_local()


def _keep_addresses_local() -> None:
    from streamlit import net_util

    # Streamlit would turn to outside hosts for this machine's addresses, and has no option against it.
    net_util.get_internal_ip = lambda: next(iter(likeliest_first(own_interfaces())), None)
    net_util.get_external_ip = lambda: None  # type: ignore[assignment]


def rest_collector() -> None:
    """What is loaded by now lives for good, so garbage collections need not walk through it."""
    if _TUNED:
        gc.collect()
        gc.freeze()
        gc.set_threshold(*_COLLECTOR_THRESHOLDS)
