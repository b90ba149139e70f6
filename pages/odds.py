from tutor.ui.bridge import mount
from tutor.ui.odds import OddsScreen

mount(OddsScreen)
