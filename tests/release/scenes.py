"""The runs of both programs that `record` keeps. A scene is a list of steps for Programs.play, and
a step's `promise` makes the pattern that later answers are held to."""
import glob
import re

from patterns import shape
from transcripts import MODS

DATA = "--data {release}/data"
LOCAL = "--discover loopback --port {port}"
BOT = "run:{release}/example-bot"
# It talks to the home's router, so only tests/online/invites may give it, in its namespaces.
NEVER_GIVEN = {"--help", "--invite"}
LEVELS = ("random", "easy", "normal", "hard", "master")


def same(run, **more):
    return {"run": run, "promise": lambda answer: answer, **more}


def fields(run, **more):
    return {"run": run, "promise": shape, **more}


def status(run, **more):
    return {"run": run, **more}


def partly(run, *keys, **more):
    """The fields, and the values of some."""
    return {"run": run, "promise": lambda a: {**shape(a), **{key: a[key] for key in keys}}, **more}


def decks(run, *keys):
    return {"run": run, "promise": lambda answer: {"decks": [
        {key: deck[key] if key in keys else shape(deck[key]) for key in deck
         if key in keys or key != "warnings"} for deck in answer["decks"]]}}


def deck_scenes(ask, cards):
    """Codes that hold every card between them. They mean the same cards in any later data."""
    every = cards["royale"]
    count = (len(every) + 7) // 8
    # Dealt in turn, which parts the champions.
    hands = [(every + every)[i::count][:8] for i in range(count)]
    codes = [ask("cli deck --json " + ",".join(hand))["decks"][0]["code"] for hand in hands]
    yield [decks(f"cli deck --json {code}", "cards", "code") for code in codes]
    yield [decks(f"cli deck --json {DATA}", "id", "cards", "code", "average_cost"),
           decks(f"cli deck --json {DATA} --mode advance {','.join(cards['advance'])}",
                 "cards", "code"),
           {"run": f"cli deck --json {DATA} fireball,zap,arrows,meteor,poison,freeze,rage,timber",
            "promise": lambda a: {"decks": [{"warnings": shape(a["decks"][0]["warnings"])}]}},
           status(f"cli deck {codes[0][:-1]}"), status("cli deck starter")]


def program_scenes(ask, release, cards):
    copy = ["{release}/profile", "{scratch}/profile"]
    game = "game --discover off --profile {scratch}/profile --ticks 2"
    for level in (*LEVELS, BOT):
        yield [partly(f"{game} --vs {level} --name Zoë --cell 8", "ticks")]
    yield [partly(f"{game} {DATA} --hotseat --mode triple --arena ruins --seed 5 --deck air "
                  "--second-deck bait", "ticks", "hash", "result", "plays")]
    yield [partly(f"{game} --mode teams --vs easy --blue2 hard --red2 normal --red-deck air "
                  "--blue2-deck bait --red2-deck siege", "ticks")]
    yield [partly(f"{game} --vs easy", "ticks", copy=copy, quiet=True)]
    yield [partly(f"{game} {{release}}/replays/royale-meadow.glyphreplay", "ticks", "hash")]
    yield [fields("game --discover off --benchmark start --profile {scratch}/profile"),
           status("game --vs nobody"), status("game --nothing"), status("cli nothing"),
           status("cli verify {scratch}/none"), status("cli verify"), status("cli help"),
           {"run": "cli --version", "promise": lambda _: {"<starts>": "glyph-royale-cli "}},
           {"run": "game --version", "promise": lambda _: {"<starts>": "glyph-royale "}}]
    yield [same(f"cli check --json {DATA}"), status("cli export {scratch}/mod"),
           status("cli export {scratch}/mod"), fields("cli check --json --data {scratch}/mod"),
           fields("cli check --json --data {scratch}/none"),
           same(f"cli cards --json {DATA}"), same(f"cli cards --json {DATA} --mode advance"),
           status("cli cards --markdown"), status("cli cards"),
           status("cli console --json {release}/console/built-in-names.txt")]
    yield [partly(f"cli check --json {DATA} {MODS}", "ok", "rules_hash"),
           partly(f"{game} {DATA} {MODS} --hotseat --arena thaw --seed 5", "ticks", "hash")]
    yield from deck_scenes(ask, cards)
    stored = sorted(glob.glob("**/*.glyphreplay", root_dir=release, recursive=True))
    yield [same("cli verify --json {release}/" + path) for path in stored]
    yield [same("cli verify --json {scratch}/damaged",
                damage=["{release}/replays/royale-meadow.glyphreplay", "{scratch}/damaged"])]
    state = "{release}/profile/" + glob.glob("desync-*", root_dir=release + "/profile")[0]
    yield [same(f"cli desync --json {state}"), same(f"cli desync --json {state} {state}")]
    series = "--games 2 --seed 3 --jobs 1 --mode triple --arena ruins --json"
    yield [partly(f"cli match --blue random --red {red} --blue-deck air --red-deck siege --swap "
                  + series, "games") for red in ("easy", "one_bridge", "spells_only", "siege_only")]
    yield [partly("cli balance --bot random " + series, "games"),
           partly("cli balance --bot random --presets " + series, "games"),
           fields("cli bench --games 1 --seed 2 --no-crowds --json")]
    yield [partly(f"cli match --mode teams --blue {BOT} --blue2 easy --red random --red2 random "
                  "--blue2-deck air --red2-deck siege --answer-limit 60 --games 1 --json", "games")]
    yield [fields("cli balance --bot random --decks " + series),
           fields("cli balance --bot random --counter air " + series)]
    yield [fields("cli league --bot easy --style hog_cycle --delay 4 " + series),
           fields("cli league --bot random --ladder --games 1 --json"),
           {"run": "cli tune hog_cycle --against random --rate 10 --games 4 --jobs 1",
            "promise": lambda _: {"<holds>": "[style hog_cycle]"}}]
    yield [partly("cli expedition --bot easy --runs 2 --seed 3 --level 2 --start all --gifts 1 "
                  "--jobs 1 --json", "runs", "level")]


def network_scenes():
    def seat(name):
        return f"{LOCAL} --profile {{scratch}}/{name} --name {name} --password word"

    terms = "--mode triple --arena ruins --seed 4"
    address = "127.0.0.1:{port}"
    yield [partly(f"cli host {seat('Ann')} {terms} --deck air --bot easy --delay 4 --ticks 90",
                  "ticks", beside="once it speaks"),
           {"run": f"cli discover --json {LOCAL}", "promise": lambda answer: {"games": [
               {**answer["games"][0], "address": "<text>", "ping_ms": "<int>"}]}},
           partly(f"cli watch {address} {seat('Cy')} --ticks 5", "ticks", beside="at once"),
           partly(f"cli join {address} {seat('Bo')} --ticks 90", "ticks")]
    yield [partly(f"game --host {seat('Ann')} {terms} --delay auto --no-spectators --ticks 5",
                  "ticks", beside="at once"),
           partly(f"game --join {address} {seat('Bo')} --ticks 5", "ticks")]
    yield [partly(f"cli host {seat('Ann')} --no-spectators --delay auto --ticks 5", "ticks",
                  beside="once it speaks"),
           status(f"game --watch {address} {seat('Cy')} --ticks 5"),
           partly(f"cli join {address} {seat('Bo')} --ticks 5", "ticks"),
           status(f"cli rejoin {seat('Di')}"), status(f"game --rejoin {seat('Di')}")]
    yield [partly(f"cli host {seat('Ann')} --tournament knockout --players 2 --best-of 1 --wait 60 "
                  "--ticks 5", "ticks", beside="once it speaks"),
           partly(f"cli join {address} {seat('Bo')}", "ticks")]
    yield [partly(f"game --host {seat('Ann')} --tournament round_robin --players 2 --best-of 1 "
                  "--wait 60 --ticks 90", "ticks", beside="at once"),
           partly(f"game --watch {address} {seat('Cy')} --big-screen --ticks 90", "ticks",
                  beside="at once"),
           partly(f"cli join {address} {seat('Bo')}", "ticks")]
    yield [partly(f"cli host {seat('Ann')} --mode teams --players 2 {DATA} {MODS} "
                  "--ticks 5", "ticks", beside="once it speaks"),
           {"run": f"cli discover --json {LOCAL}", "promise": shape},
           partly(f"cli join {address} {seat('Bo')} --bot {BOT} --ticks 5", "ticks")]
    rejoin = "cli rejoin --discover loopback --profile {scratch}/crashed/"
    yield [partly(rejoin + "Ann", "result", "ending", beside="at once",
                  copy=["{release}/crashed", "{scratch}/crashed"]),
           partly(rejoin + "Bo --ticks 1", "result", "ending")]
    yield from server_scenes(seat, address)


def server_scenes(seat, address):
    serve = "cli serve --port {port} --state {scratch}/rooms"
    for host in ("cli host", "game --host"):
        yield [status(f"{serve} --rooms 4 --rooms-per-address 2 --disk 200 "
                      "--public-address 127.0.0.1", beside="once it serves"),
               partly(f"{host} {seat('Ann')} --server {address} --public --ticks 5", "ticks",
                      beside="once it invites"),
               partly(f"cli join {{invite}} {seat('Bo')} --ticks 5", "ticks")]
    quick = f"{address} --quick --mode triple --discover loopback --ticks 5 --profile {{scratch}}"
    yield [status(serve, beside="once it serves"),
           partly(f"cli join {quick}/Ann", "ticks", beside="at once"),
           partly(f"game --join {quick}/Bo", "ticks")]
    yield [{"run": serve, "copy": ["{release}/server", "{scratch}/rooms"], "beside": "once it serves",
            "promise": lambda _: {"<holds>": "Stopped. Rooms: 1."}}]


def slow_scenes():
    benchmark = "game --discover off --profile {scratch}/profile --benchmark"
    yield [fields("cli bench --games 1 --json")]
    yield from ([fields(f"{benchmark} {what}")] for what in ("frame", "party"))
    yield [fields(f"{benchmark} {what}", stop_after=5) for what in ("match", "minimised")]


def help_scene(ask, used):
    """Each subcommand names all of its flags, and takes them all."""
    commands = re.findall(r"^  ([a-z]+) ", ask("cli --help"), re.M)
    yield status("cli --help", names=commands)
    for command in ["game"] + ["cli " + name for name in commands]:
        flags = re.findall(r"^  (--[\w-]+)( [A-Z]\S*)?", ask(command + " --help"), re.M)
        yield status(command + " --help", names=[flag for flag, _ in flags])
        if command != "game":
            yield status(command + "".join(f" {flag} 1" if value else f" {flag}"
                                           for flag, value in flags))
        words = {word for run in used if run.split()[0] == command.split()[0]
                 for word in run.split()}
        unused = {command.split()[-1], *(flag for flag, _ in flags)} - words - NEVER_GIVEN
        assert not unused, f"no scene uses {unused} of {command}"
