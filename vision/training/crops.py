"""Cuts training examples out of the screens that TrainingSet wrote."""

import itertools
import json
import random

import numpy as np

from network import KINDS, STRIDE

NULL_VALUE = 3

# Some real screens have faults that nobody marked. Visited without end, they would teach that faults are none.
MOST_VISITS = 3


def sides(box):
    return box["left"], box["top"], box["right"], box["bottom"]


def read(folder):
    pixels = np.memmap(folder / "pixels.bin", np.uint8, "r")
    start = 0
    for line in (folder / "screens.jsonl").read_text().splitlines():
        screen = json.loads(line)
        end = start + screen["width"] * screen["height"]
        yield screen | {"picture": pixels[start:end].reshape(screen["height"], -1)}
        start = end


class Crops:
    """A place is (screen, x, y, visits so far). Places where the network did badly are visited again."""

    def __init__(self, folders):
        self.screens = [screen for folder in folders for screen in read(folder)]
        self.faults = [[] for _ in range(KINDS)]
        self.look_alikes = []
        self.decoys = []
        self.hard = []
        self.false_alarms = []
        for screen in self.screens:
            for fault in screen["faults"]:
                self.faults[fault["kind"]].append((screen, fault["box"]))
            self.look_alikes += [(screen, box) for box in screen["lookAlikes"]]
            self.decoys += [(screen, box) for box in screen.get("decoys", [])]
        self.real = [screen for screen in self.screens if screen["real"]]
        untouched = [screen for screen in self.real if not screen["faults"]]
        self.untouched = itertools.cycle(random.sample(untouched, len(untouched)))

    def place(self):
        choice = random.random()
        if choice < 0.2 and len(self.hard) > 200:
            return self.hard.pop(random.randrange(len(self.hard)))
        if 0.2 <= choice < 0.34 and self.false_alarms:
            return self.false_alarms.pop()
        if choice < 0.74:
            screen, box = random.choice(random.choices(self.faults, weights=(3.7, 3.1, 2, 1.1, 0.7))[0])
        elif choice < 0.8:
            screen, box = random.choice(self.decoys)
        elif choice < 0.85:
            screen, box = random.choice(self.look_alikes)
        else:
            return self.busy_place(random.choice(self.real))
        left, top, right, bottom = sides(box)
        return screen, random.uniform(left, right), (top + bottom) / 2, 0

    def busy_place(self, screen):
        picture = screen["picture"]
        spots = [(random.randrange(screen["width"] - 24), random.randrange(screen["height"] - 24)) for _ in range(8)]
        x, y = max(spots, key=lambda spot: np.abs(np.diff(picture[spot[1] : spot[1] + 24, spot[0] : spot[0] + 24] / 255)).sum())
        return screen, x, y, 0

    def remember(self, screen, x, y, visits):
        if visits < MOST_VISITS:
            self.hard.append((screen, x, y, visits))
        if len(self.hard) > 3000:
            self.hard.pop(0)

    def cut(self, place, height, width):
        """Returns the pixels, the wanted scores, the weight of each score, and the crop's corner."""
        screen, x, y, _ = place
        left = int(np.clip(x - width * random.uniform(0.2, 0.8), 0, screen["width"] - width))
        top = int(np.clip(y - height * random.uniform(0.25, 0.75), 0, screen["height"] - height))
        pixels = screen["picture"][top : top + height, left : left + width] / np.float32(255)
        if random.random() < 0.3:
            pixels = 1 - pixels
        if random.random() < 0.5:
            contrast = random.uniform(0.6, 1)
            pixels = pixels ** random.uniform(0.75, 1.3) * contrast + random.uniform(0, 1 - contrast)
        wanted = np.zeros((KINDS, height // STRIDE, width // STRIDE), np.float32)
        weight = np.ones_like(wanted)
        for fault in screen["faults"]:
            x0, y0, x1, y1 = (side - corner for side, corner in zip(sides(fault["box"]), (left, top, left, top)))
            share = np.outer(coverage(y0, y1, height), coverage(x0, x1, width))
            if not share.any():
                continue
            kind = fault["kind"]
            seen_across = min(x1, width) - max(x0, 0)
            seen_down = min(y1, height) - max(y0, 0)
            needed_across = (x1 - x0) * 0.9 if kind == NULL_VALUE else min(30, (x1 - x0) * 0.8)
            if seen_across < needed_across or seen_down < min(40, (y1 - y0) * 0.9):
                weight[kind][share > 0] = 0
            else:
                wanted[kind] = np.maximum(wanted[kind], share)
                # A small fault counts as much as a large one.
                weight[kind][share > 0] = np.clip(120 / share.sum(), 0.4, 3)
        return pixels[None], wanted, weight, (left, top)


def coverage(start, end, length):
    """How much of each cell along a side lies between start and end."""
    edges = np.arange(0, length, STRIDE)
    return np.clip(np.minimum(end, edges + STRIDE) - np.maximum(start, edges), 0, None) / STRIDE
