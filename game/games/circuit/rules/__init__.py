"""The rules that every map shares. Each map has its own, in its own folder."""
