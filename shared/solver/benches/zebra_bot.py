"""Lets Zebra (github.com/hoshir/zebra) play in the arena, on one thread and with no book.

gamemaster arena othello --player hard --player 'cmd:python3 zebra_bot.py zebra/build/bin'

It adds the processor seconds that Zebra took for each game to zebra-seconds.txt.
"""

import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

# Look 12 moves ahead, solve from 18 empty cells, and find the winner from 20.
DEPTHS = ["12", "18", "20"]
HUMAN = ["0"]


def cells(text: str) -> list[str]:
    return re.findall("[a-h][1-8]", text)


class Zebra:
    """One game. Zebra prompts only at a terminal, and keeps the moves in a file beside it."""

    def __init__(self, folder: Path, seat: int, opening: str) -> None:
        levels = DEPTHS + HUMAN if seat == 0 else HUMAN + DEPTHS
        flags = [
            "-b",
            "0",
            "-e",
            "0",
            "-p",
            "0",
            "-r",
            "0",
            "-n",
            "1",
            "-seq",
            opening,
            "-l",
        ]
        self.terminal, far_end = pty.openpty()
        self.process = subprocess.Popen(
            ["./zebra", *flags, *levels], cwd=folder, stdin=far_end, stdout=far_end
        )
        os.close(far_end)
        self.record = folder / "current.mov"
        self.moves = self.wait()

    def wait(self) -> list[str]:
        """The game's moves, once Zebra wants its opponent's or has ended."""
        shown = b""
        while not shown.endswith(b" move: "):
            try:
                shown += os.read(self.terminal, 4096)
            except OSError:
                break
            if b"press Enter" in shown:
                os.write(self.terminal, b"\n")
                shown = shown.rpartition(b"press Enter")[2]
        return cells(self.record.read_text())

    def answer(self, played: list[str]) -> str:
        while len(self.moves) <= len(played):
            os.write(self.terminal, f"{played[len(self.moves)]}\n".encode())
            self.moves = self.wait()
        return self.moves[len(played)]


def play(folder: Path) -> None:
    zebra = None
    for line in sys.stdin:
        view = json.loads(line)
        zebra = zebra or Zebra(folder, view["seat"], view["transcript"])
        print(zebra.answer(cells(view["transcript"])), flush=True)
    if zebra:
        zebra.process.kill()
        zebra.process.wait()
        times = os.times()
        with open("zebra-seconds.txt", "a") as log:
            print(f"{times.children_user + times.children_system:.2f}", file=log)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: zebra_bot.py FOLDER_OF_ZEBRA")
    play(Path(sys.argv[1]))
