"""The five jobs. Each has a `begin`, and a `step` that moves its `Shift` on."""
