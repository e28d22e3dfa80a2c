"""Typed orders: the words, how a sentence is read, and how units obey it."""
