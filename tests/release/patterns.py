"""What a later release owes to an answer that an earlier one gave.

A pattern is JSON. A value stands for itself, and an object allows more fields than it names.

    "<int>" "<number>" "<text>" "<hash>" "<bool>"   any value of that type
    {"<each>": P}          a list that is not empty, all of whose items match P
    {"<among>": [P, ...]}  a list in which each P matches some item
    {"<starts>": "text"}   text that starts so
    {"<holds>": "text"}    text with that in it
"""
import json
import re

TYPES = {
    "<bool>": lambda value: isinstance(value, bool),
    "<int>": lambda value: type(value) is int,
    "<number>": lambda value: type(value) in (int, float),
    "<hash>": lambda value: isinstance(value, str) and re.fullmatch("[0-9a-f]{16}", value),
    "<text>": lambda value: isinstance(value, str),
}


def shape(value):
    """The pattern that keeps a value's fields and types, and frees the rest."""
    if isinstance(value, dict):
        return {key: shape(each) for key, each in value.items()}
    if isinstance(value, list) and value:
        return {"<each>": shape(value[0])}
    return next((name for name, fits in TYPES.items() if fits(value)), value)


def difference(pattern, value, where="the answer"):
    """The first way in which `value` fails `pattern`, or None."""
    wrong = f"{where} is {json.dumps(value)[:200]}, and was {json.dumps(pattern)[:200]}"
    if isinstance(pattern, str) and pattern in TYPES:
        return None if TYPES[pattern](value) else wrong
    if isinstance(pattern, list):
        if not isinstance(value, list) or len(value) != len(pattern):
            return wrong
        return first(difference(p, v, f"{where}[{i}]")
                     for i, (p, v) in enumerate(zip(pattern, value)))
    if not isinstance(pattern, dict):
        return None if type(pattern) is type(value) and pattern == value else wrong
    if "<starts>" in pattern:
        return None if isinstance(value, str) and value.startswith(pattern["<starts>"]) else wrong
    if "<holds>" in pattern:
        return None if isinstance(value, str) and pattern["<holds>"] in value else wrong
    if "<each>" in pattern:
        if not isinstance(value, list) or not value:
            return wrong
        return difference([pattern["<each>"]] * len(value), value, where)
    if "<among>" in pattern:
        if not isinstance(value, list):
            return wrong
        return first(f"{where} has lost {json.dumps(p)}" for p in pattern["<among>"]
                     if all(difference(p, v) for v in value))
    if not isinstance(value, dict):
        return wrong
    return first(difference(p, value[key], f"{where}.{key}") if key in value
                 else f"{where} has lost the field {key}" for key, p in pattern.items())


def first(differences):
    return next(filter(None, differences), None)
