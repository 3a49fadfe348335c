"""Records console/*.txt and the replays. A transcript's first line starts the console. Each other
line is a command, then a tab and the answer's pattern unless that is just {"ok":true}."""
import collections
import json
import os
import random
import re

from patterns import shape

OWN_DATA = "cli console --data {release}/data"
MODS = "--mod {release}/mods/winter --mod {release}/mods/kaboom"
# Words for people, and sizes: only their types are promised.
FREE_FIELDS = ("note", "bytes", "error")


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def same(answer):
    return {key: shape(value) if key in FREE_FIELDS else value for key, value in answer.items()}


def word_for_word(answer):
    return answer


def fields(answer):
    return {**shape(answer), "ok": answer["ok"]}


class Transcript:
    def __init__(self, programs, name, start=OWN_DATA):
        self.programs = programs
        self.process = programs.start(start)
        self.file = programs.enter_context(
            open(programs.fill(f"{{release}}/console/{name}.txt"), "w", encoding="utf-8"))
        print(start, file=self.file)

    def ask(self, command):
        print(self.programs.fill(command), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def keep(self, command, pattern):
        print(command + ("" if pattern == {"ok": True} else "\t" + compact(pattern)),
              file=self.file)

    def say(self, command, promise=same):
        answer = self.ask(command)
        self.keep(command, promise(answer))
        return answer

    def attempt(self, command):
        accepted = self.ask(command)["ok"]
        if accepted:
            self.keep(command, {"ok": True})
        return accepted

    def step(self, ticks):
        return self.say(f"step {ticks}", lambda a: {"hash": a["hash"], "result": a["result"]})


def modes_and_arenas(release):
    """Each mode's arenas, from the exported rules."""
    with open(os.path.join(release, "data", "rules", "modes.ini"), encoding="utf-8") as file:
        sections = re.findall(r"^\[mode (\w+)\]([^\[]*)", file.read(), re.M)
    arenas = {}
    for mode, text in sections:
        keys = dict(re.findall(r"^(\w+) = (.*)", text, re.M))
        arenas[mode] = keys["arenas"].split(", ") if "arenas" in keys else arenas[keys["like"]]
    return arenas


def place(console, rng, arena, words):
    return any(console.attempt(
        f"{words} {rng.randrange(arena['width'])} {rng.randrange(arena['height'])}")
        for _ in range(30))


def play_match(console, rng, start, played):
    """Random plays for every seat, to the end. No bot takes part, since bots may change."""
    console.say(start)
    arena = console.ask("arena")
    cards = set()
    while (state := console.ask("state"))["result"] is None:
        for name, seat in state["seats"].items():
            if seat.get("offer"):
                console.say(f"pick {name} {rng.choice(seat['offer'])}")
            elif seat["champion"] and seat["champion"]["ready"]:
                console.say(f"ability {name}")
            elif seat["hand"]:
                card = min(rng.sample(seat["hand"], len(seat["hand"])), key=cards.__contains__)
                if place(console, rng, arena, f"play {name} {card}"):
                    cards.add(card)
        console.step(rng.randrange(100, 300) if state["phase"] != "draft" else 20)
    played.update(cards)


def deal_rarest(rng, cards, champions, played, seats):
    """Decks of the cards that have been played least, with at most one champion in each."""
    rarest = sorted(rng.sample(cards, len(cards)), key=played.__getitem__)
    decks = []
    for seat in seats:
        barred = [card for card in rarest if card in champions][1:]
        deck = [card for card in rarest if card not in barred][:8]
        rarest = [card for card in rarest if card not in deck]
        decks.append(f"{seat}={','.join(deck)}")
    return " ".join(decks)


def record_matches(programs, modes, cards, champions):
    """Every mode on each of its arenas, and replays enough to show each mode and each arena."""
    rng = random.Random(1)
    played = collections.Counter()
    for number, (mode, arenas) in enumerate(modes.items()):
        console = Transcript(programs, "mode-" + mode)
        deals_its_own = "note" in console.ask(f"new {mode} picks=on blue=starter")
        seats = console.ask("state")["seats"]
        for arena in arenas:
            decks = ("picks=on" if deals_its_own
                     else deal_rarest(rng, cards[mode], champions, played, seats))
            play_match(console, rng, f"new {mode} arena={arena} seed={rng.randrange(999)} {decks}",
                       played)
            if arena == arenas[number % len(arenas)]:
                assert console.ask(f"save {{release}}/replays/{mode}-{arena}.glyphreplay")["ok"]
    rare = {card for each in cards.values() for card in each if played[card] == 0}
    assert not rare, f"no match played {rare}"


def record_abilities(programs, champions):
    """Each champion's ability in a fight, and the fields that go with it."""
    console = Transcript(programs, "abilities")
    for champion in champions:
        console.say(f"new triple shuffle=off red=starter blue={champion},"
                    "knight,archers,giant,fireball,zap,goblins,musketeer")
        console.step(150)
        for command in (f"play blue {champion} 5 17", "put red goblins 5 12", "put red giant 6 11"):
            assert console.say(command)["ok"]
        console.step(120)
        assert console.say("ability blue")["ok"], champion
        console.step(20)
        console.say("state")
        console.step(300)


def record_mods(programs):
    """A replay with looks, by a mod's own arena."""
    console = Transcript(programs, "mods", f"{OWN_DATA} {MODS}")
    play_match(console, random.Random(3), "new royale arena=thaw seed=5", collections.Counter())
    assert console.ask("save {release}/replays/mods-thaw.glyphreplay")["ok"]


def record_brawls(programs, modes, cards):
    """Each card on each arena, for both sides and in a crowd, so that their effects meet."""
    rng = random.Random(2)
    console = Transcript(programs, "brawls")
    for arena_id, mode in {a: m for m in reversed(modes) for a in modes[m]}.items():
        console.say(f"new {mode} arena={arena_id}")
        arena = console.ask("arena")
        orders = [rng.sample(cards[mode], len(cards[mode])) for _ in range(2)]
        for pair in zip(*orders):
            for side, card in zip(("blue", "red"), pair):
                assert place(console, rng, arena, f"put {side} {card}")
            if console.step(25)["result"] is not None:
                console.say("reset")
        console.step(600)


def record_commands(programs):
    console = Transcript(programs, "commands")
    usages = console.say("help", lambda answer: {"ok": True, "commands": {"<among>": [
        {"<starts>": usage.split()[0]} for usage in answer["commands"]]}})["commands"]
    script = [
        (same, "state", "fly", "new nothing", "new royale seed=x", "load {scratch}/none",
         "new royale", "new mirror blue=starter", "new draft seed=18446744073709551615",
         "NEW Royale seed=7 blue=starter red=3R00H-D6384-8MZ4P shuffle=off  # a comment",
         "arena", "state", "play blue knight 5 18"),
        (word_for_word, "play blue giant 5 20", "play red knight 5 18", "play red zap 5 5",
         "play red knight 99 5"),
        (same, "play green knight 5 18", "play blue", "emote blue 16", "pick blue knight",
         "put red shieldbearers 5 12", "put red dragon 6 11", "put blue cannon 9 19",
         "emote red 15", "step", "step 90", "state", "save {scratch}/saved match", "step 200",
         "load {scratch}/saved match", "step 200", "reset", "surrender red", "step 5", "state"),
        (word_for_word, "play blue knight 5 18"),
        (same, "new draft seed=3 picks=on", "state", "step 1300", "state",
         "new sudden_death shuffle=on picks=off", "step 1", "state", "new advance", "arena",
         "state", "new royale", *(f"bot red {level}" for level in
                                  ("random", "easy", "normal", "master", "hard")), "bot blue easy"),
        (fields, "step 60"),
        (fields, "state red"),
        (same, "bot red off", "bot blue off", "bot red clever", "reset", "step 100"),
        (same, "new teams seed=9 blue=starter red=air blue2=bait red2=starter shuffle=off",
         "legal blue knight", "legal red2 fireball", "mark start", "play red2 knight 5 11",
         "point blue2 5 20", "ability blue", "step 40", "state blue", "state", "back start",
         "back nowhere", "surrender blue", "step 5", "surrender blue2", "step 5"),
    ]
    used = {"help", "quit"}
    for promise, *commands in script:
        used.update(c.split()[0] for c in commands if console.say(c, promise)["ok"])
    console.say("new draft picks=on")
    console.say(f"pick blue {console.ask('state')['sides']['blue']['offer'][1]}")
    console.step(1)
    for name in sorted(os.listdir(programs.fill("{release}/replays"))):
        if not name.startswith("network"):
            console.say("load {release}/replays/" + name)
    console.say("quit")
    unused = {usage.split()[0] for usage in usages} - used - {"pick", "ability"}
    assert not unused, f"the transcript never uses {unused}"


def record_built_in(programs, modes, cards, presets):
    """The built-in data may be tuned, but every name that a script could use stays."""
    console = Transcript(programs, "built-in-names", "cli console")
    for mode, arenas in modes.items():
        for arena in arenas:
            console.say(f"new {mode} arena={arena}", lambda _: {"ok": True, "mode": mode})
    for preset in presets:
        console.say(f"new royale blue={preset}", lambda _: {"ok": True})
    for card, mode in {c: m for m in reversed(modes) for c in cards[m]}.items():
        console.say(f"new {mode} arena={modes[mode][0]}", lambda _: {"ok": True})
        assert console.attempt(f"legal blue {card}")
