"""Sound, made from numbers: a synthesiser, a sequencer and a mixer."""
