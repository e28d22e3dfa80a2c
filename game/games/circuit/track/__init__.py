"""The grand track: five kilometres on pillars, with nitro, holes and a gap to jump."""
