"""What one drives, and what one drives on."""

from functools import partial

from game.locale import N_
from game.world3d.rules.vehicles import Surface, Vehicle

Entry = partial(Vehicle, radius=1.6, reach=0)  # each collides as one circle

# Name, top speed in m/s, acceleration in m/s², handling in rad/s, and the engine's pitch in Hz.
# The keys are written in saves: never rename one.
VEHICLES = {
    "pickup": Entry(N_("Rally pickup 4x4"), 47, 7.5, 1.4, (42, 130), traction=1.1),
    "crossover": Entry(N_("Rally crossover 4x4"), 48, 8, 1.5, (48, 150), traction=1.05),
    "buggy": Entry(N_("Desert buggy"), 50, 8.5, 1.6, (50, 160), traction=1.2, jump=1.15),
    "side_by_side": Entry(N_("Light side-by-side"), 38, 8, 1.9, (70, 220), jump=1.2),
    "orange_bike": Entry(N_("Orange rally bike"), 46, 9, 2.2, (90, 320), traction=0.9, jump=1.25),
    "red_bike": Entry(N_("Red rally bike"), 46, 9, 2.2, (95, 330), traction=0.9, jump=1.25),
    "lorry": Entry(N_("Rally lorry"), 39, 4.2, 0.95, (30, 85), traction=1.3, jump=0.7),
}

# Name, the colour of its dust, grip, share of top speed, drag in m/s², and how much it shakes.
TRACK = Surface(N_("Track"), "#ffe6bc", 0.95, pace=1, drag=0.3, rough=0.15)
DIRT = Surface(N_("Dirt"), "#f6c890", 0.85, pace=0.92, drag=0.6, rough=0.3)
GRASS = Surface(N_("Dry grass"), "#d8c884", 0.8, pace=0.88, drag=0.8, rough=0.3)
SAND = Surface(N_("Sand"), "#ffecb8", 0.55, pace=0.78, drag=1.8)
STONES = Surface(N_("Stones"), "#e6bc9c", 0.72, pace=0.8, drag=1.2, rough=1)
MUD = Surface(N_("Mud"), "#4e3220", 0.32, pace=0.5, drag=3.5, rough=0.2)
FORD = Surface(N_("Ford"), "#eefaff", 0.6, pace=0.45, drag=5, rough=0.4)
DEEP_WATER = Surface(N_("Deep water"), "#d4f0ff", 0.4, pace=0.2, drag=9)
