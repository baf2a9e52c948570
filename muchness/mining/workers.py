"""Where shards run: in this process, on this machine's cores, or on a Dask cluster."""

import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from muchness.errors import MuchnessError
from muchness.mining.corpus.addresses import shown
from muchness.pretrained import parser

CONNECT_SECONDS = 10
WAIT_FOR_WORKERS_SECONDS = 300
# Idle workers leave by themselves, so none outlives a build that was killed.
IDLE_SECONDS = 30

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"), "1")
_RESUME = "Run the build again: it resumes where it stopped."


@dataclass(frozen=True)
class Workers:
    """`size` is asked often, since a cluster grows and shrinks."""

    executor: Executor
    size: Callable[[], int]
    share_disk: bool


class _InProcess(Executor):
    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


@contextmanager
def local(count: int) -> Iterator[Workers]:
    if count == 1:
        yield Workers(_InProcess(), lambda: 0, share_disk=True)
        return
    parser.location()  # Download it once, and not in every worker.
    # Unlike multiprocessing, loky does not run the caller's script again in each worker.
    from loky import ProcessPoolExecutor

    # loky starts a worker afresh once its caches of words have grown, and takes that for a leak.
    warnings.filterwarnings("ignore", "A worker was restarted", module="loky")
    pool = ProcessPoolExecutor(count, timeout=IDLE_SECONDS, env=_ONE_THREAD)
    try:
        yield Workers(pool, lambda: count, share_disk=True)
    except BrokenExecutor as error:
        problem = "A mining worker was killed, perhaps for want of memory."
        raise MuchnessError(f"{problem} {_RESUME} Fewer --workers need less.") from error
    finally:
        pool.shutdown(kill_workers=True)


@contextmanager
def dask_client(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError as error:
        raise MuchnessError("A scheduler needs Dask. Install muchness[cluster].") from error
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        mend = "Check the address, and that `dask scheduler` is running there."
        raise MuchnessError(f"No Dask scheduler answers at {shown(address)}. {mend}") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=WAIT_FOR_WORKERS_SECONDS)
        except TimeoutError as error:
            mend = "Start some with `dask worker --nthreads 1`."
            raise MuchnessError(f"The scheduler has no workers. {mend}") from error
        try:
            yield client
        except distributed.KilledWorker as error:
            raise MuchnessError(f"Several Dask workers died on one task. {_RESUME}") from error
        except (CancelledError, distributed.comm.core.CommClosedError) as error:
            raise MuchnessError(f"The Dask scheduler has gone. {_RESUME}") from error


def of_cluster(client: Any) -> Workers:
    executor = client.get_executor(pure=False)
    return Workers(executor, lambda: sum(client.nthreads().values()), share_disk=False)
