import subprocess
import sys

PROGRAM = """
import gc, sys
from take6.server.gc_tuning import tune_gc

tune_gc()
kept = [[] for _ in range(600_000)]
before, most = sum(each["collections"] for each in gc.get_stats()), 0
for number in range(3_000_000):
    cycle = []
    cycle.append(cycle)
    if number % 10_000 == 0:
        most = max(most, sys.getallocatedblocks())
print(sum(each["collections"] for each in gc.get_stats()) - before, most)
"""


def test_a_large_heap_is_searched_seldom_and_its_cycles_are_still_freed():
    collections, most_blocks = map(int, subprocess.check_output([sys.executable, "-c", PROGRAM]).split())
    assert collections < 30
    assert most_blocks < 1_500_000
