"""Greets, and then falls over its first request."""

input()
print("= crashing 1", flush=True)
print("=", int(input()), flush=True)
