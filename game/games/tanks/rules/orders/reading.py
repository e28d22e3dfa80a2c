"""Reads a typed order: letters become words, words are looked up, and their meanings add up."""

import re
import unicodedata
from dataclasses import dataclass, field

from game.games.tanks.rules.orders.words import FILLERS, WORDS, Move, Sort, Word

LONGEST = 120  # characters
SHORTEST_GUESS, LONG_WORD = 4, 7  # letters
VERBS = (Sort.MOVE, Sort.STOP, Sort.FIRE, Sort.CEASE, Sort.AIM)


@dataclass(slots=True)
class Order:
    who: list[str] = field(default_factory=list)  # roles and names; with none, everyone
    move: Move | None = None
    place: str = ""
    fire: bool | None = None
    target: str = ""
    corrected: list[tuple[str, str]] = field(default_factory=list)  # what was typed, what was read

    @property
    def understood(self) -> bool:
        return bool(self.move or self.target) or self.fire is not None


def edit_distance(a: str, b: str) -> int:
    """How many letters must be added, removed or changed to turn one word into the other."""
    row = list(range(len(b) + 1))  # from nothing to each beginning of b
    for done, letter in enumerate(a, 1):
        above, row = row, [done]
        for column, other in enumerate(b):
            added, removed = row[column] + 1, above[column + 1] + 1
            row.append(min(added, removed, above[column] + (letter != other)))
    return row[-1]


def closest_word(typed: str, typos: int) -> str | None:
    """One wrong letter is forgiven, or two in a long word."""
    if len(typed) < SHORTEST_GUESS or typed in FILLERS.split():
        return None
    best, least, letters = None, typos + 1, set(typed)
    for word in WORDS:
        allowed = min(least - 1, 2 if len(word) >= LONG_WORD else 1)
        hopeless = abs(len(word) - len(typed)) > allowed or len(letters.difference(word)) > allowed
        if not hopeless and (distance := edit_distance(typed, word)) <= allowed:
            best, least = word, distance
    return best


def look_up(text: str, typos: int, corrected: list[tuple[str, str]]) -> list[Word]:
    """The words that mean something. One with hyphens is tried whole, then piece by piece."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    words = []
    for whole in re.findall(r"[a-z]+(?:-[a-z]+)*", plain):
        for typed in [whole] if whole in WORDS else whole.split("-"):
            if typed in WORDS:
                words.append(WORDS[typed])
            elif guess := closest_word(typed, typos):
                words.append(WORDS[guess])
                corrected.append((typed, guess))
    return words


def negated(words: list[Word]) -> set[int]:
    """The places of the verbs that are said in the negative."""
    verbs = [place for place, word in enumerate(words) if word.sort in VERBS]
    places = set()
    for place, word in enumerate(words):
        if word == Word(Sort.NOT, "last") and place - 1 in verbs:
            places.add(place - 1)
        elif word.sort is Sort.NOT:
            places.update([verb for verb in verbs if verb > place][:1])
    return places


def read(text: str, typos: int = 2) -> Order:
    order = Order()
    words = look_up(text, typos, order.corrected)
    negative, sorts = negated(words), [*(word.sort for word in words), None]
    aiming, colour = False, ""  # after an attack, a fire or an aim word, a group is the target
    for place, (sort, meaning) in enumerate(words):
        no = place in negative
        match sort:
            case Sort.GROUP | Sort.TARGET if aiming or sort is Sort.TARGET:
                order.target = meaning
            case Sort.GROUP | Sort.WHO:
                order.who.append(meaning)
            case Sort.STOP if sorts[place + 1] is Sort.FIRE:
                order.fire = no
            case Sort.MOVE | Sort.STOP if not order.move:
                # "Do not move" holds, and "do not stop" goes on.
                opposite = Move.ATTACK if meaning == Move.HOLD else Move.HOLD
                order.move = opposite if no else Move(meaning)
            case Sort.CEASE:
                order.fire = no
            case Sort.FIRE | Sort.AIM if order.fire is None and (no or sort is Sort.FIRE):
                order.fire = not no
            case Sort.PLACE if (
                meaning == "enemy" and Sort.GROUP in sorts[max(place - 1, 0) : place + 2]
            ):
                pass  # "the enemy tanks" is not a place
            case Sort.PLACE if (order.place, meaning) != ("enemy", "camp"):
                order.place = meaning
            case Sort.COLOUR:
                colour = meaning
        aiming |= sort in (Sort.AIM, Sort.FIRE) or meaning == Move.ATTACK
    if order.place == "portal" and colour:
        order.place = colour
    if order.fire is False:
        order.target = ""
    if any(words[place].sort is Sort.MOVE for place in negative):
        order.place = order.target = ""  # "do not go to the lake" must not send anyone there
    settle_move(order)
    return order


def settle_move(order: Order) -> None:
    """What a place adds to the verb, or says without one."""
    at_player = order.place in ("here", "me")
    if order.place == "here" and not order.move:
        order.move = Move.HOLD
    elif order.place == "enemy" and order.fire is not None and not order.move:
        order.place = ""  # "fire at the enemy"
    elif order.place and order.move in (None, Move.ATTACK, Move.FOLLOW):
        order.move = Move.FOLLOW if at_player and order.move is Move.FOLLOW else Move.GO
    elif order.move is Move.GO and not order.place:
        order.move = Move.ATTACK  # "forward!"
