"""A Catan bot that builds whenever it can. Seat it with --bots 'exec:python3 builder.py,...'."""

import json
import random
import sys
from typing import Any

Action = dict[str, Any]
WISHES = ["city", "settle", "buy"]


def choose(view: dict[str, Any], chance: random.Random) -> Action:
    legal: list[Action] = view["legalActions"]
    for wish in WISHES:
        if matches := [action for action in legal if action["type"] == wish]:
            return chance.choice(matches)
    return chance.choice(legal)


def main() -> None:
    chance = random.Random()
    for line in sys.stdin:
        message = json.loads(line)
        if message["kind"] == "start":
            chance.seed(message["seed"])
        elif message["kind"] == "choose":
            print(json.dumps(choose(message["view"], chance)), flush=True)


if __name__ == "__main__":
    main()
