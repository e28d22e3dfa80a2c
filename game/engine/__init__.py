"""What every game is built on: ticks, intents, events, settings and saves. No pygame here."""
