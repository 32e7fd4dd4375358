"""Printing each figure beside its target."""

from statistics import median


class Figures:
    def __init__(self):
        self.missed = []

    def note(self, name, measured):
        print(f"  {name:<44} {measured}", flush=True)

    def check(self, name, measured, target, met):
        self.note(name, f"{measured:<42} {'met' if met else 'MISSED':<6} {target}")
        if not met:
            self.missed.append(name)

    def compare(self, name, times, reference, *, at_most):
        """Check the ratio of two medians."""
        ratio = median(times) / median(reference)
        measured = f"{ms(median(times))} against {ms(median(reference))}: {ratio:.2f} times"
        self.check(name, measured, f"at most {at_most} times", ratio <= at_most)


def ms(seconds):
    return f"{seconds * 1000:.{2 if seconds < 0.1 else 0}f} ms"


def delay(call):
    """Return the seconds from an interaction's gateway event to its acknowledgement."""
    return call.acknowledged_at - call.sent_at
