"""A database that release 1's binary has really set aside gives its history back."""

import json
import shutil
import sqlite3
from contextlib import closing

from harness import BINARY, Event, Lan
from test_mixed_rooms import FIXTURES, OLD


def test_history_that_release_1_set_aside_for_one_bad_journal_comes_back_once(lan: Lan) -> None:
    damaged, whole = (shutil.copytree(FIXTURES / "profiles/ann", lan.folder / name) for name in ("a", "b"))

    def history(binary: str, home: object) -> list[Event]:
        return [
            json.loads(line) for line in lan.run(1, binary, "history", "--json", "--home", home).splitlines()
        ]

    def play(binary: str) -> None:
        line = f"host gomoku --room Later --bots 1 --level easy --rounds 2 --home {damaged}"
        assert lan.headless(1, line, binary=binary).finish() == 0

    with closing(sqlite3.connect(damaged / "parlor.db")) as database, database:
        database.execute(
            "UPDATE journals SET body = substr(body, 1, length(body) - 1)"
            " WHERE room = (SELECT min(room) FROM journals)"
        )
    play(OLD)
    before, since = history(OLD, whole), history(OLD, damaged)
    assert before and len(since) == 2 and (damaged / "parlor.db.damaged-1").exists()
    for launches in (1, 2):
        play(BINARY)
        rounds = history(BINARY, damaged)
        assert rounds[: -2 * launches] == before + since
