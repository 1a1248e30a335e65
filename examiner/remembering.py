"""Cache a method's results in its own object, without tying that object into a cycle.

`cachetools.cachedmethod` makes one, so a closed case's images would stay in memory until a full collection.
"""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from contextlib import suppress
from functools import wraps
from typing import Any, TypeVar, cast

from cachetools.keys import methodkey

F = TypeVar("F", bound=Callable[..., Any])

_changed = threading.Condition()
_being_made: set[tuple[int, Hashable]] = set()


def remembered(
    cache: Callable[[Any], MutableMapping[Any, Any]], key: Callable[..., Hashable] = methodkey
) -> Callable[[F], F]:
    """`cache` gets the object, and `key` the method's arguments. A thread waits for a value in the making."""

    def decorate(method: F) -> F:
        @wraps(method)
        def recall(self: object, *arguments: Any, **named: Any) -> Any:
            kept, name = cache(self), key(self, *arguments, **named)
            making = id(kept), name
            with _changed:
                _changed.wait_for(lambda: making not in _being_made)
                if name in kept:
                    return kept[name]
                _being_made.add(making)
            try:
                value = method(self, *arguments, **named)
                with _changed, suppress(ValueError):  # It is larger than the whole cache.
                    kept[name] = value
                return value
            finally:
                with _changed:
                    _being_made.remove(making)
                    _changed.notify_all()

        return cast(F, recall)

    return decorate
