"""The colours and type that the menu and every HUD share."""

from game.render.text import Style

NIGHT = "#10131f"
PANEL = "#1b2033"
RAISED = "#2a3150"
GLASS = "#10131fb4"  # behind a HUD
PAPER = "#f4f6fb"
MUTED = "#aab3cf"
ACCENT = "#ffb627"
GOOD = "#5fdc8c"
BAD = "#ff6b6b"
XRAY = "#5ff2ff"

BODY = Style(20, PAPER)
SMALL = Style(16, MUTED)
HEADING = Style(34, PAPER, "title")
HUD = Style(28, PAPER, "title", NIGHT)
HUD_SMALL = Style(16, PAPER, "body", NIGHT)
BANNER = Style(64, ACCENT, "title", NIGHT)
NOTE = Style(13, XRAY, "body", NIGHT)  # X-ray's labels
