"""Uses the program at a terminal, as its host would. The arguments are the command that runs it."""

import os
import pty
import re
import select
import subprocess
import sys
import tempfile
import termios
import time

PROGRAM = sys.argv[1:]
PATIENCE = 120
CTRL_C = b"\x03"
COLOUR = r"\x1b\[(\d+;)*[39][1-6](;\d+)*m"


class Terminal:
    def __init__(self, *arguments):
        self.shown = ""
        self.pid, self.keys = pty.fork()
        if self.pid == 0:
            os.environ["TERM"] = "xterm"
            os.execvp(PROGRAM[0], [*PROGRAM, *arguments])

    def wait_for(self, pattern):
        while not (found := re.search(pattern, self.shown)):
            assert select.select([self.keys], [], [], PATIENCE)[0], (
                pattern,
                self.shown,
            )
            try:
                self.shown += os.read(self.keys, 4096).decode(errors="replace")
            except OSError:
                sys.exit(f"It ended before {pattern!r}, with {self.shown!r}")
        return found[0]

    def wait_for_reading(self):
        """Under Wine, the prompt comes before the terminal hands over single keys."""
        deadline = time.monotonic() + PATIENCE
        while termios.tcgetattr(self.keys)[3] & termios.ICANON:
            assert time.monotonic() < deadline, self.shown
            time.sleep(0.05)

    def end(self, keys, last_words):
        os.write(self.keys, keys)
        self.wait_for(last_words)
        assert os.waitpid(self.pid, 0)[1] == 0, self.shown


def run(*arguments):
    return subprocess.check_output([*PROGRAM, *arguments], text=True)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    server = Terminal("serve", "--port", "0", "--data", "games.db")
    print(run("smoke", server.wait_for(r"http://127\.0\.0\.1:\d{4,5}(?=\D)")))
    print(run("backup", "monday.db", "--data", "games.db"))
    server.end(CTRL_C, "Stopped")
    assert sorted(os.listdir()) == ["games.db", "monday.db"], os.listdir()
    restored = run("restore", "monday.db", "--data", "new.db")
    assert re.search(r"games: [1-9]", restored), restored

    game = Terminal("play", "connectfour", "--moves", "44")
    game.wait_for(COLOUR)
    game.wait_for("X>")
    game.wait_for_reading()
    game.end(b"quit\r", "Bye")
    print("Ctrl-C and colours work.")
