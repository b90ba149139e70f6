from tutor.ui.bridge import mount
from tutor.ui.rules import open_screen

mount(open_screen)
