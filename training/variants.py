"""Pairs with one thing changed, for the teacher to label. Without them the checker learns each claim by heart."""

import random
import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from batches import Pair

CLAIMS_TRIED = 12
NUMBER = re.compile(r"\d+")
WORD = re.compile(r"[A-Za-z']+")
NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")
SENTENCE_END = re.compile(r"(?<=[.!?]) ")
TAG = re.compile(r"^(?:Fact|Tool|Document|Bot said|User said|User|Reply so far): ")
# Any word of a group may stand in for another.
RIVALS = """
    can/can't cannot/can is/isn't are/aren't will/won't do/don't does/doesn't has/hasn't have/haven't was/wasn't
    yes/no never/always/sometimes before/after over/under above/below more/less most/least with/without all/some/no
    earlier/later first/last/second higher/lower longer/shorter cheaper/dearer minimum/maximum inside/outside
    open/closed included/extra/excluded available/unavailable allowed/banned required/optional active/suspended
    pending/delivered/cancelled/shipped approved/declined paid/unpaid refund/charge/credit left/right up/down
    morning/afternoon/evening am/pm today/tomorrow/yesterday weekdays/weekends daily/weekly/monthly/yearly
    minutes/hours/days/weeks/months/years hour/day/week/month/year two/three/four/five/six once/twice
    monday/tuesday/wednesday/thursday/friday/saturday/sunday north/south/east/west
    january/february/march/april/june/july/august/september/october/november/december
    red/blue/green/black/white/grey small/medium/large dog/cat son/daughter mother/father brother/sister
    husband/wife love/hate email/phone/post
"""
RIVALS_OF = {word: group.split("/") for group in RIVALS.split() for word in group.split("/")}

Change = Callable[[str, Pair, random.Random], str]


def words_of(text: str) -> set[str]:
    return set(re.findall(r"[a-z]{4,}|\d+", text.lower()))


def swap_one(text: str, found: list[re.Match[str]], other: Callable[[str], str], generator: random.Random) -> str:
    if not found:
        return text
    match = generator.choice(found)
    return text[: match.start()] + other(match[0]) + text[match.end() :]


def other_number(text: str, pair: Pair, generator: random.Random) -> str:
    def other(digits: str) -> str:
        if generator.random() < 0.4:
            return str(generator.choice(NUMBER.findall(pair.premise) or [digits]))
        return str(max(1, round(int(digits) * generator.uniform(0.4, 1.9)) + generator.choice([-1, 1])))

    return swap_one(text, list(NUMBER.finditer(text)), other, generator)


def other_word(text: str, _: Pair, generator: random.Random) -> str:
    def other(word: str) -> str:
        rival = generator.choice([rival for rival in RIVALS_OF[word.lower()] if rival != word.lower()])
        return rival.capitalize() if word.istitle() else rival

    return swap_one(text, [match for match in WORD.finditer(text) if match[0].lower() in RIVALS_OF], other, generator)


def other_name(text: str, pair: Pair, generator: random.Random) -> str:
    names = NAME.findall(pair.premise)
    return swap_one(text, list(NAME.finditer(text)), lambda name: generator.choice(names or [name]), generator)


def left_out(text: str, _: Pair, __: random.Random) -> str:
    """Keeps the tag, which the next sentence may stand under."""
    tag = TAG.match(text)
    return tag[0].strip() if tag else ""


def with_window_changed(pair: Pair, change: Change, generator: random.Random) -> Pair:
    """Mostly in the sentence that is nearest to the claim, or in the user's request."""
    sentences, claim = SENTENCE_END.split(pair.premise), words_of(pair.hypothesis)
    weights = [0.2 + len(words_of(text) & claim) ** 2 + 2 * text.startswith("User") for text in sentences]
    [at] = generator.choices(range(len(sentences)), weights)
    sentences[at] = change(sentences[at], pair, generator)
    return replace(pair, premise=" ".join(filter(None, sentences)))


def with_other_claim(pair: Pair, claims: list[str], generator: random.Random) -> Pair:
    """A claim from elsewhere in the same bot's chats that the window speaks to."""
    window = words_of(pair.premise)

    def overlap(claim: str) -> float:
        return len(words_of(claim) & window) / (len(words_of(claim)) + 2)

    return replace(pair, hypothesis=max(generator.choices(claims, k=CLAIMS_TRIED), key=overlap))


def variants_of(pairs: list[Pair], count: int) -> list[Pair]:
    generator = random.Random(1)
    claims: dict[str, list[str]] = defaultdict(list)
    for pair in pairs:
        claims[pair.group].append(pair.hypothesis)
    changes: list[Change] = [other_number, other_word, other_word, other_name]
    variants: list[Pair] = []
    while len(variants) < count:
        pair, draw, change = generator.choice(pairs), generator.random(), generator.choice(changes)
        if draw < 0.2:
            variant = with_other_claim(pair, claims[pair.group], generator)
        elif draw < 0.32:
            variant = with_window_changed(pair, left_out, generator)
        elif pair.label == "contradicted" and draw < 0.75:
            # A second mistake teaches little.
            continue
        elif draw < 0.62:
            variant = replace(pair, hypothesis=change(pair.hypothesis, pair, generator))
        else:
            variant = with_window_changed(pair, change, generator)
        if variant != pair:
            variants.append(replace(variant, label="open"))
    return variants
