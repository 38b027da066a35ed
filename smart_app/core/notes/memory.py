"""What is worked out from a patient's text is kept with that text, and goes when it does."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar


class Remembering:
    def __init__(self) -> None:
        self.memory: dict[Hashable, Any] = {}


Holder = TypeVar("Holder", bound=Remembering)
Rest = ParamSpec("Rest")
Answer = TypeVar("Answer")


def remembered(
    work: Callable[Concatenate[Holder, Rest], Answer],
) -> Callable[Concatenate[Holder, Rest], Answer]:
    """Like `functools.cache`, but the answers live only as long as the first argument."""

    @wraps(work)
    def recall(holder: Holder, /, *rest: Rest.args, **named: Rest.kwargs) -> Answer:
        key = work, rest, *named.items()
        if key not in holder.memory:
            holder.memory[key] = work(holder, *rest, **named)
        answer: Answer = holder.memory[key]
        return answer

    return recall
