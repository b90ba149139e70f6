from tutor.ui.bridge import mount
from tutor.ui.score.saving import STORAGE_KEY
from tutor.ui.score.screen import ScoreScreen

mount(ScoreScreen, stored=(STORAGE_KEY,))
