"""Makes drawings before they are needed, one in each frame, so that no frame has to make many."""

from collections import deque
from collections.abc import Iterator

from game.games.platformer.rules.items import SLOTS, Item
from game.games.platformer.rules.species import Kind
from game.games.platformer.rules.state import Creature, Platformer
from game.games.platformer.view import creature_art, hero_art, item_art, prop_art
from game.games.platformer.view.creature_art import Temper
from game.games.platformer.view.creatures import scales_of
from game.games.platformer.view.hero_art import STRIDES, Mood, Pose
from game.games.platformer.view.pen import Art, painted


class Rehearsal:
    def __init__(self) -> None:
        self._waiting: deque[Art] = deque()
        self._planned_for: tuple[float, int] | None = None

    def go_on(self, world: Platformer) -> None:
        if self._planned_for != (world.zoom, world.chunks):
            self._planned_for = world.zoom, world.chunks
            coming = [c for c in world.creatures if c.x > world.hero.x]
            self._waiting = deque([*(art for c in coming for art in _parts(c)), *_hero(world)])
        if self._waiting:
            painted(self._waiting.popleft(), world.zoom)


def _hero(world: Platformer) -> Iterator[Art]:
    armoured = bool(world.uses.get(Item.ARMOUR))
    yield from (hero_art.body(Pose.WALK, stride, armoured) for stride in range(STRIDES))
    yield from (hero_art.body(pose, 0, armoured) for pose in Pose)
    yield from map(hero_art.head, Mood)
    yield from map(item_art.item, SLOTS)
    yield from map(prop_art.blast, range(6))


def _parts(creature: Creature) -> Iterator[Art]:
    match creature.kind:
        case Kind.PIG:
            yield from (creature_art.pig(step, False) for step in range(4))
        case Kind.CAVE_MONSTER:
            yield from (creature_art.monster_arm(), creature_art.monster_foot())
            yield from map(creature_art.monster_body, Temper)
        case Kind.DRAGON:
            scales = scales_of(creature)
            yield from (creature_art.dragon_tail(scales), creature_art.dragon_wing(scales))
            yield from (creature_art.dragon_leg(scales, far) for far in (True, False))
            yield creature_art.dragon_body(scales)
            yield from (creature_art.dragon_head(scales, temper) for temper in Temper)
