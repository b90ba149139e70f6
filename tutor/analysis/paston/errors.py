"""Why a position cannot be analysed."""


class CannotAnalyse(ValueError):
    """The wrong game, phase or seat. `code` completes `solver.refusal.` in the catalogues."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code
