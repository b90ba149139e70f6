from tutor.ui.bridge import mount
from tutor.ui.play.screen import PlayScreen
from tutor.ui.play.storage import STORED_KEYS

mount(PlayScreen, stored=STORED_KEYS)
