"""The one error that users see."""


class ChartproofError(Exception):
    """A stable code for programs, and a message that names the cause and the mend.

    Messages reach logs and terminals, so they hold no names, dates or values from a chart.
    """

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message

    def as_json(self) -> dict[str, dict[str, str]]:
        return {"error": {"code": self.code, "message": self.message}}
