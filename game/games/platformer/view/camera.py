"""The camera: which part of the world is on the screen, and how things are put there."""

from pygame import Rect, Surface

from game.engine.geometry import Box, Point, clamp, ease
from game.games.platformer.rules.cells import BLOCK, GROUND_ROW, LAST_ROW, span
from game.games.platformer.rules.state import Platformer
from game.games.platformer.rules.terrain.plan import CAVE_FLOOR, Route
from game.games.platformer.rules.terrain.routes import SKY_ROW
from game.games.platformer.view.pen import Art, cutout
from game.render.surfaces import HEIGHT, WIDTH

# It holds the hero between these lines of the screen. A whole jump fits between the last two,
# so the ground that he must land on never slips behind the bar of items.
HERO_LINE, HEAD_LINE, FEET_LINE = 320, 180, 440
SETTLING = 0.35  # seconds, from one floor to another


class Camera:
    def __init__(self, world: Platformer) -> None:
        self.zoom, self._floor = world.zoom, _floor_under(world)
        self.x, self.y = self._goal(world, (world.hero.x, world.hero.y))
        self.left = self.top = 0  # the same corner, in whole pixels of the screen
        self.follow(world, (world.hero.x, world.hero.y), 0, (0, 0))

    def follow(self, world: Platformer, hero: Point, seconds: float, shake: Point) -> None:
        if self.zoom != world.zoom:
            self.zoom = world.zoom
            self.x, self.y = self._goal(world, hero)
        self._floor = ease(self._floor, _floor_under(world), seconds, SETTLING)
        x, y = self._goal(world, hero)
        self.x = ease(self.x, x, seconds, world.settings.camera_lag)
        self.y = ease(self.y, y, seconds, world.settings.camera_lag)
        self.left = max(0, round(self.x * self.zoom + shake[0]))
        self.top = round(self.y * self.zoom + shake[1])

    def _goal(self, world: Platformer, hero: Point) -> Point:
        (x, feet), zoom = hero, self.zoom
        head = feet - world.hero.size[1]
        at_rest = self._floor - FEET_LINE / zoom
        top = clamp(at_rest, feet - FEET_LINE / zoom, head - self.head_line / zoom)
        left = clamp(x - HERO_LINE / zoom, 0, world.columns * BLOCK - WIDTH / zoom)
        return left, min(top, (LAST_ROW + 1) * BLOCK - HEIGHT / zoom)

    @property
    def head_line(self) -> float:
        return HEAD_LINE / self.zoom

    @property
    def corner(self) -> Point:
        return self.to_world(0, 0)

    @property
    def columns(self) -> range:
        return span(self.left / self.zoom, (self.left + WIDTH) / self.zoom)

    @property
    def rows(self) -> range:
        return span(self.top / self.zoom, (self.top + HEIGHT) / self.zoom)

    def sees(self, x: float, margin: float = 160) -> bool:
        return -margin < x - self.x < WIDTH / self.zoom + margin

    def to_screen(self, x: float, y: float) -> tuple[int, int]:
        return round(x * self.zoom) - self.left, round(y * self.zoom) - self.top

    def to_world(self, x: float, y: float) -> Point:
        return (x + self.left) / self.zoom, (y + self.top) / self.zoom

    def rect(self, box: Box) -> Rect:
        width, height = box.right - box.left, box.bottom - box.top
        return Rect(self.to_screen(box.left, box.top), (width * self.zoom, height * self.zoom))


def _floor_under(world: Platformer) -> float:
    """The y that the camera likes to keep on the line of the feet."""
    row = world.hero.y / BLOCK
    if row > GROUND_ROW + 1:
        return CAVE_FLOOR * BLOCK
    if world.route is Route.SKY and row <= SKY_ROW + 1:
        return (SKY_ROW + 1) * BLOCK
    return GROUND_ROW * BLOCK


class Puppet:
    """Puts drawings on the screen around one point of the world, mirrored if it faces left."""

    def __init__(self, screen: Surface, camera: Camera, at: Point, facing: int = 1) -> None:
        self._screen, self._zoom, self._facing = screen, camera.zoom, facing
        self._x, self._y = camera.to_screen(*at)
        self.flash = False

    def put(self, art: Art, x: float = 0, y: float = 0, angle: float = 0, squash: int = 0) -> None:
        zoom, facing = self._zoom, self._facing
        turn = round(angle / 5) * 5  # few enough angles to keep a picture of each
        picture, left, top = cutout(art, zoom, facing, turn, squash, self.flash)
        place = self._x + left + round(x * zoom) * facing, self._y + top + round(y * zoom)
        self._screen.blit(picture, place)
