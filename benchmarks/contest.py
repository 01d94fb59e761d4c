"""The whole `contest` command, against its entries' time in `simulate` divided among the cores."""

import json
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from blackjack_web import simulate
from blackjack_web.classroom.referee import cores
from blackjack_web.odds.simulation import TableName

from .report import against

ENTRIES, ROUNDS, RUNS = 30, 10_000, 3
TARGET = 1.5

BOT = """
def bot(seen):
    if "decline" in seen.moves:
        return "decline"
    return "hit" if "hit" in seen.moves and sum(seen.hand) < {limit} else "stand"
"""


def ratio(folder: Path, table: TableName) -> float:
    bots = {file.stem: runpy.run_path(str(file))["bot"] for file in folder.iterdir()}
    started = time.perf_counter()
    means = {
        name: simulate(bot, table=table, rounds=ROUNDS, seed=1).mean for name, bot in bots.items()
    }
    alone = time.perf_counter() - started

    command = [sys.executable, "-m", "blackjack_web", "contest", str(folder), "--json"]
    started = time.perf_counter()
    printed = subprocess.check_output(
        [*command, f"--table={table}", f"--rounds={ROUNDS}", "--seed=1"]
    )
    together = time.perf_counter() - started
    assert {entry["name"]: entry["mean"] for entry in json.loads(printed)["entries"]} == means
    return together / (alone / cores())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for number in range(ENTRIES):
            Path(folder, f"entry{number}.py").write_text(BOT.format(limit=12 + number % 8))
        for table in ("simple", "casino"):
            median = statistics.median(ratio(Path(folder), table) for _ in range(RUNS))
            print(
                f"A contest of {ENTRIES} at the {table} table, on {cores()} cores:"
                f" {median:.2f} times its share of simulate{against(median <= TARGET, str(TARGET))}"
            )


if __name__ == "__main__":
    main()
