"""Drawing: surfaces, sprites, text and particles."""
