"""Making the records of a run on several threads, and taking them in order."""
import json
import os
import threading
import time
from collections import deque

from . import _native
from ._call import failure
from .types import Record

# Long enough that starting a thread costs little, and short enough that a fork does not wait long.
SECONDS_FOR_BATCH = 0.05
BATCHES_FOR_EACH_JOB = 2


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Batch:
    """Consecutive records, made on a thread of their own."""

    def __init__(self, generator: _native.Generator, numbers: range, deadline: float | None,
                 cores: threading.Semaphore) -> None:
        self.numbers = numbers
        self.call = _native.Call(None if deadline is None else deadline - time.monotonic(), False)
        self.lines = ""
        self.error: Exception | None = None
        self.seconds = 0.0
        self.done = threading.Event()
        try:
            threading.Thread(target=self._make, args=(generator, cores), daemon=True).start()
        except RuntimeError:  # The system has no thread to give.
            self._make(generator, cores)

    def _make(self, generator: _native.Generator, cores: threading.Semaphore) -> None:
        try:
            with cores:
                began = time.thread_time()
                if not self.call.records(generator, self.numbers.start, len(self.numbers)):
                    self.error = failure(self.call)
                self.seconds = time.thread_time() - began
            self.lines = self.call.report()
        except Exception as error:
            self.error = error
        finally:
            self.done.set()


class Batches:
    """The records with some numbers, made a little ahead of their use."""

    def __init__(self, generator: _native.Generator, numbers: range, jobs: int,
                 deadline: float | None) -> None:
        self._generator = generator
        self._unclaimed = numbers
        self._jobs = jobs
        self._deadline = deadline
        self._size = 1
        self._pending: deque[Batch] = deque()
        self._records: deque[Record] = deque()
        self._error: Exception | None = None
        self._process = os.getpid()
        self._cores = threading.Semaphore(jobs)

    def take(self) -> Record | None:
        """The next record, or None after the last. A failure is raised in its turn."""
        while not self._records:
            if self._error:
                raise self._error
            if self._process != os.getpid():  # A child of `fork` has none of the threads.
                self.pause()
            self._start_more()
            if not self._pending:
                return None
            self._pending[0].done.wait()
            self._accept(self._pending.popleft())
        return self._records.popleft()

    def pause(self) -> None:
        """Stops the threads. The next `take` makes their records again."""
        if self._pending:
            self._unclaimed = range(self._pending[0].numbers.start, self._unclaimed.stop)
        while self._pending:
            self._pending.pop().call.cancel()
        self._process = os.getpid()
        self._cores = threading.Semaphore(self._jobs)

    def _start_more(self) -> None:
        while self._unclaimed and len(self._pending) < BATCHES_FOR_EACH_JOB * self._jobs:
            numbers = self._unclaimed[:self._size]
            self._pending.append(Batch(self._generator, numbers, self._deadline, self._cores))
            self._unclaimed = range(numbers.stop, self._unclaimed.stop)

    def _accept(self, batch: Batch) -> None:
        self._error = batch.error
        fitting = len(batch.numbers) * SECONDS_FOR_BATCH / max(batch.seconds, 1e-6)
        self._size = max(1, min(2 * self._size, int(fitting)))
        if batch.error:
            self.pause()
        else:
            self._start_more()
        # One list is parsed much faster than its lines, and the threads are at work meanwhile.
        self._records.extend(json.loads("[" + batch.lines.rstrip("\n").replace("\n", ",") + "]"))
