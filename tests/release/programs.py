"""Runs a build's two programs, for `record` and `check`."""
import contextlib
import json
import os
import pathlib
import random
import shutil
import socket
import subprocess
import tempfile
import time

LIMIT_SECONDS = 300
NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none-such",
              "DBUS_SESSION_BUS_ADDRESS": "disabled:"}


def claim_port(stack):
    """As tests/support/port.c does: the TCP port of the same number is held as the claim."""
    for port in random.sample(range(20000, 32000), 100):
        with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
            stack.enter_context(socket.socket()).bind(("127.0.0.1", port))
            probe.bind(("127.0.0.1", port))
            return port
    raise OSError("no port is free")


def damage(path, copy_path):
    data = bytearray(pathlib.Path(path).read_bytes())
    data[-1] ^= 1
    pathlib.Path(copy_path).write_bytes(data)


def parse(output):
    """The last line as JSON, or else all the text."""
    try:
        return json.loads(output.splitlines()[-1])
    except (IndexError, ValueError):
        return output


class Programs(contextlib.ExitStack):
    """One scene's processes, scratch folder and port. In a command, `cli` and `game` name the
    programs, and {release}, {scratch}, {port} and the last {invite} stand for those."""

    def __init__(self, build, release):
        super().__init__()
        self.paths = {"cli": os.path.join(build, "glyph-royale-cli"),
                      "game": os.path.join(build, "glyph-royale")}
        self.scratch = self.enter_context(tempfile.TemporaryDirectory())
        self.words = {"release": release, "scratch": self.scratch, "port": claim_port(self)}

    def fill(self, text):
        return text.format(**self.words)

    def start(self, command):
        program, *words = command.split()
        # No run may touch the profile of whoever runs the tests.
        environment = {**os.environ, **NO_DEVICES, "HOME": self.scratch,
                       "XDG_DATA_HOME": self.scratch, "GLYPH_ROYALE_CLI": self.paths["cli"]}
        process = self.enter_context(subprocess.Popen(
            [self.paths[program], *map(self.fill, words)], env=environment, encoding="utf-8",
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        self.callback(process.kill)
        return process

    def run(self, command, given=""):
        return finish(self.start(command), given)

    def play(self, steps):
        """Runs a scene's steps in order, and returns each one's status, output and errors.
        A step `beside` the rest is awaited last, and a server is stopped after those.
        One with `stop_after` gets SIGTERM then."""
        results = []
        for step in steps:
            if "copy" in step:
                # With today's dates, since a journal's age counts.
                shutil.copytree(*map(self.fill, step["copy"]), copy_function=shutil.copy)
            if "damage" in step:
                damage(*map(self.fill, step["damage"]))
            process = self.start(step["run"])
            if step.get("beside") == "once it speaks":
                process.stderr.readline()
            if step.get("beside") == "once it serves":
                process.stdout.readline()
            if step.get("beside") == "once it invites":
                self.words["invite"] = json.loads(process.stdout.readline())["invite"]
            if "stop_after" in step:
                time.sleep(step["stop_after"])
                process.terminate()
            results.append(process if "beside" in step else finish(process))
        for number, step in reversed(list(enumerate(steps))):
            if step.get("beside") == "once it serves":
                results[number].terminate()
            if "beside" in step:
                results[number] = finish(results[number])
        return results


def finish(process, given=""):
    output, errors = process.communicate(given, timeout=LIMIT_SECONDS)
    return process.returncode, output, errors
