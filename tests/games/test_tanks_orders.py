"""The tank battle: typed orders."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import locale
from game.games.tanks.rules.orders.reading import edit_distance, read
from game.games.tanks.rules.orders.words import SPELLINGS, WORDS
from game.games.tanks.view.radio import EXAMPLES
from game.locale.catalogue import compiled
from tests.games.battling import Commander

# What is typed, and what is read: who | move | place | fire | target
ORDERS = """
attaquez                                  | | attack | | |
ATTAQUEZ !!!                              | | attack | | |
Tous à l'attaque                          | all | attack | | |
à l’assaut, l'équipe                      | all | attack | | |
en avant                                  | | attack | | |
Chars, suivez-moi                         | tank | follow | me | |
suivez moi les blindés                    | tank | follow | me | |
venez ici                                 | | follow | here | |
Bravo, couvre-moi                         | Bravo | follow | me | |
Bravo et Delta, restez                    | Bravo Delta | hold | | |
ici                                       | | hold | here | |
halte                                     | | hold | | |
défendez le village                       | | hold | village | |
DÉFENDEZ L'AÉRODROME                      | | hold | airfield | |
repli                                     | | retreat | | |
rentrez à la base                         | | retreat | | |
soldats allez au village                  | soldier | go | village | |
au lac, les paras                         | soldier | go | lake | |
Charlie va au nord                        | Charlie | go | north | |
direction l'est                           | | go | east | |
ouest                                     | | go | west | |
la ferme                                  | | go | farm | |
attaquez le hameau                        | | go | hamlet | |
rejoignez la DCA                          | | go | flak | |
foncez sur le camp ennemi                 | | go | enemy | |
allez au portail jaune                    | | go | yellow | |
rose portail                              | | go | pink | |
dispersez-vous                            | | scatter | | |
écartez vous                              | | scatter | | |
formation en ligne                        | | line | | |
cessez le feu                             | | | | False |
cessez-le-feu                             | | | | False |
halte au feu                              | | | | False |
arrêtez de tirer                          | | | | False |
ne tirez pas                              | | | | False |
tirez plus                                | | | | False |
pas de tir                                | | | | False |
ne cessez pas le feu                      | | | | True |
ne bougez pas                             | | hold | | |
n'allez pas au lac                        | | hold | | |
n'attaquez pas les chars                  | | hold | | |
ne tirez pas et suivez-moi                | | follow | me | False |
feu à volonté                             | | | | True |
stop et tirez                             | | hold | | True |
feu sur l'ennemi                          | | | | True |
tanks attaquez les soldats                | tank | attack | | | soldier
soldats, tirez sur les tanks              | soldier | | | True | tank
attaquez les chars ennemis                | | attack | | | tank
visez les bateaux                         | | | | | boat
ciblez les sous-marins                    | | | | | submarine
détruisez les sous marins                 | | attack | | | submarine
Requin                                    | | | | | Requin
visez Loup puis Ours                      | | | | | Ours
reculez puis attaquez                     | | retreat | | |
ataquez                                   | | attack | | |
atakez                                    | | | | |
suivé moi                                 | | follow | me | |
solda allé au vilage                      | soldier | go | village | |
disperser vous                            | | scatter | | |
Charli, vise Faucom                       | Charlie | | | | Faucon
retrète                                   | | retreat | | |
everyone attack                           | all | attack | | |
Tanks, follow me!                         | tank | follow | me | |
soldiers go to the village                | soldier | go | village | |
fall back                                 | | retreat | | |
hold your fire                            | | | | False |
don't shoot                               | | | | False |
do not move                               | | hold | | |
don't stop                                | | attack | | |
fire at will                              | | | | True |
aim at the enemy tanks                    | | | | | tank
go to the enemy camp                      | | go | enemy | |
go to the blue portal                     | | go | blue | |
folow me                                  | | follow | me | |
sumbarines                                | | | | | submarine
bonjour                                   | | | | |
pizza au fromage                          | | | | |
vous avec dans vers pour                  | | | | |
les tanks                                 | tank | | | |
visez                                     | | | | |
lak                                       | | | | |
12345 ???                                 | | | | |
<b>🙂</b>                                 | | | | |
"""
CASES = [[cell.strip() for cell in line.split("|")] for line in ORDERS.strip().splitlines()]


@pytest.mark.parametrize(("text", "meaning"), [(text, meaning) for text, *meaning in CASES])
def test_an_order_is_read(text, meaning):
    order = read(text)
    fire = "" if order.fire is None else str(order.fire)
    assert [" ".join(order.who), order.move or "", order.place, fire, order.target] == meaning
    assert order.understood == any(meaning[1:])


def test_no_word_has_two_meanings_and_the_examples_work_in_both_languages():
    assert len(WORDS) == sum(len(spellings.split()) for spellings in SPELLINGS.values())
    locale.speak("fr", compiled("fr"))
    for example in EXAMPLES:
        assert read(example).understood
        assert read(example) == read(locale._(example))


def test_edit_distance():
    pairs = [("", "feu"), ("char", "char"), ("char", "chat"), ("vilage", "village"), ("ab", "ba")]
    assert [edit_distance(*pair) for pair in pairs] == [3, 0, 1, 1, 2]


sentences = st.lists(st.sampled_from(sorted(WORDS)) | st.text(max_size=9), max_size=9).map(" ".join)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=200) | sentences)
def test_no_text_raises_and_what_is_not_understood_changes_nothing(text):
    told, untold = Commander(soldiers=2), Commander(soldiers=2)
    told.say(text)
    untold.press()
    assert all(event.sentence() is not None for event in told.events)
    if not told.heard("OrderGiven"):
        told.world.radio, told.world.controls = None, untold.world.controls
        assert told.world.digest() == untold.world.digest()


def test_a_correction_is_reported_and_a_long_order_is_refused():
    player = Commander()
    player.say("au vilage")
    assert [(e.typed, e.word) for e in player.heard("WordCorrected")] == [("vilage", "village")]
    player.say("feu " * 31)
    assert player.refusal() == "An order has 120 characters at most."


def test_each_unit_keeps_its_move_its_target_and_its_leave_to_fire_apart():
    player = Commander()
    bravo, charlie = (player.world.units[number] for number in (2, 3))
    for text in ("Bravo, halte", "Bravo vise Ours", "chars, cessez le feu"):
        player.say(text)
    assert (bravo.orders.move, bravo.orders.prey, bravo.orders.may_fire) == ("hold", "Ours", False)
    assert (charlie.orders.move, charlie.orders.prey, charlie.orders.may_fire) == (
        "attack",
        "",
        False,
    )
    player.wait(2)
    assert (bravo.speed, player.world.target_of(bravo).name) == (0, "Ours")
    player.say("attaquez")
    assert (bravo.orders.move, bravo.orders.prey, bravo.orders.may_fire) == ("attack", "", True)


def test_units_go_where_they_are_sent_and_line_up_behind_the_player():
    player = Commander(alone=True)
    tanks = [player.add("wedge", (x, 560), 0) for x in (-20, 20)]
    soldiers = [player.add("rifleman", (x, 585), 0) for x in (-9, 9)]
    player.say("en ligne")
    player.wait(22)
    slots = (8, 618), (-8, 618), (2.5, 609), (-2.5, 609)
    for unit, slot in zip(tanks + soldiers, slots, strict=True):
        assert math.dist((unit.x, unit.z), slot) < (8 if unit in tanks else 3.5)
    player.say("chars au sud")
    player.wait(25)
    assert [(tank.orders.move, math.dist((tank.x, tank.z), (0, 450)) < 20) for tank in tanks] == [
        ("hold", True)
    ] * 2
