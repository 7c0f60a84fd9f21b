"""Spreads work over the cores. Decoders, OpenCV and the networks all release Python's lock."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

CORES = int(os.environ.get("OMP_NUM_THREADS", "0").partition(",")[0] or 0) or min(os.cpu_count() or 1, 8)


def spread[Item, Result](work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    items = list(items)
    if min(CORES, len(items)) < 2:
        return list(map(work, items))
    with ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(work, items))


def together[First, Second](first: Callable[[], First], second: Callable[[], Second]) -> tuple[First, Second]:
    with ThreadPoolExecutor(1) as pool:
        begun, result = pool.submit(first), second()
        return begun.result(), result


def ahead[Item, Result](
    work: Callable[[Item], Result], items: Iterable[Item], most: int
) -> Iterator[Callable[[], Result]]:
    """For each item in order, a call that gives its result or raises its error, while up to `most` more are begun."""
    if not most:
        yield from (partial(work, item) for item in items)
        return
    begun: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(most) as pool:
        for item in items:
            begun.append(pool.submit(work, item))
            if len(begun) > most:
                yield begun.popleft().result
        while begun:
            yield begun.popleft().result
