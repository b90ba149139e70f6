from tutor.ui.bridge import mount
from tutor.ui.home import HomeScreen

mount(HomeScreen)
