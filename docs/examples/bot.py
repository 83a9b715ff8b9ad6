"""A bot for `parlor --stdio`: it plays the legal move with the most cards, and passes only if it must.

Usage: python3 bot.py parlor join "Ann's table"
"""

import json
import subprocess
import sys


def choose(legal: list[str]) -> str:
    return max(legal, key=lambda move: (move != "pass", len(move.split())))


def main() -> int:
    command = [*sys.argv[1:], "--headless", "--stdio"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as parlor:
        for line in parlor.stdout or ():
            event = json.loads(line)
            if event["event"] == "turn":
                print(json.dumps({"move": choose(event["legal"])}), file=parlor.stdin, flush=True)
            else:
                print(line, end="", flush=True)
    return parlor.returncode


if __name__ == "__main__":
    sys.exit(main())
