"""The host's one queue, and the slow jobs that it hands to the judging worker."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from queue import Empty, SimpleQueue
from typing import TypeVar

Task = Callable[[], None]
ResultT = TypeVar("ResultT")


class Agenda:
    """Keys and taps are handled as they come. What was heard is handled in order, each piece only when the
    jobs of the one before are done: so a command never overtakes the story that it follows."""

    def __init__(self) -> None:
        self.worker: Executor | None = None
        """Without one, jobs run on the host's thread."""
        self._inbox: SimpleQueue[Task] = SimpleQueue()
        self._inline: deque[Task] = deque()
        self._in_order: deque[Task] = deque()
        self._jobs = 0

    @property
    def judging(self) -> bool:
        return self._jobs > 0

    def post(self, task: Task) -> None:
        """The only method for other threads."""
        self._inbox.put(task)

    def post_in_order(self, task: Task) -> None:
        self.post(lambda: self._in_order.append(task))

    def do_next(self, *tasks: Task) -> None:
        """These are parts of the piece in hand, so they come before all later pieces."""
        self._in_order.extendleft(reversed(tasks))

    def work(self, job: Callable[[], ResultT], then: Callable[[ResultT], None] = lambda result: None) -> None:
        def finish(result: Callable[[], ResultT]) -> None:
            self._jobs -= 1
            then(result())

        def done(future: Future[ResultT]) -> None:
            if not future.cancelled():
                self.post(lambda: finish(future.result))

        self._jobs += 1
        if self.worker:
            self.worker.submit(job).add_done_callback(done)
        else:
            self._inline.append(lambda: finish(job))

    def take(self, timeout: float = 0.0) -> Task | None:
        if self._inline:
            return self._inline.popleft()
        if self._in_order and not self._jobs:
            return self._in_order.popleft()
        try:
            return self._inbox.get(block=timeout > 0, timeout=timeout)
        except Empty:
            return None
