from concurrent.futures import ThreadPoolExecutor

import numpy as np

from neurofrag.compiled import Struct, Table, as_array, kernel
from neurofrag.compiled.counters import Counter, take


class Tickets(Struct):
    counter: Counter
    times_taken: Table[int]


@kernel
def take_all(tickets: Tickets) -> None:
    number = take(tickets.counter)
    while number < len(tickets.times_taken):
        tickets.times_taken[number] += 1
        number = take(tickets.counter)


def test_threads_take_each_number_once():
    take_all(Tickets())  # compiled first, so that the threads overlap
    tickets = Tickets(times_taken=np.zeros(2_000_000, np.int32))
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(take_all, [tickets] * 4))
    assert (as_array(tickets.times_taken) == 1).all() and tickets.counter.value == 2_000_004
