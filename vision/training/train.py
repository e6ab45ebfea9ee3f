"""Trains the display detector on one core and writes it as ONNX. docs/vision.md has the whole recipe."""

import argparse
import copy
import itertools
import random
import time
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional as F
from torch.optim.lr_scheduler import LambdaLR

from crops import Crops
from network import STRIDE, Network
from optimisers import optimisers_of, rate_share
from restore import restore

# Height, width and batch size. Shapes vary so that the network cannot lean on the distance to a crop's edge.
SMALL_CROPS = ((64, 128, 24), (64, 192, 16), (96, 128, 16))
LARGE_CROPS = ((64, 336, 12), (96, 256, 10), (128, 192, 10), (160, 336, 5))
SEARCH_EVERY = 200
SEARCHED_SCREENS = 250
SPOTS_A_SCREEN = 8
VISITS_A_SPOT = 4


def loss_of(logits, wanted, weight):
    each = F.binary_cross_entropy_with_logits(logits, wanted, reduction="none") * weight
    scores = torch.sigmoid(logits) * (weight > 0)
    overlap = (scores * wanted * weight).sum((0, 2, 3))
    total = ((scores * scores + wanted * wanted) * weight).sum((0, 2, 3))
    return 12 * each.mean() + 0.5 * (1 - (2 * overlap + 10) / (total + 10)).mean(), each.detach()


def remember_mistakes(crops, places, corners, errors):
    worst, where = F.avg_pool2d(errors.sum(1, keepdim=True), 3, 1, 1).flatten(1).max(1)
    for i in worst.topk(max(1, len(places) // 5)).indices.tolist():
        row, column = divmod(where[i].item(), errors.shape[3])
        screen, _, _, visits = places[i]
        crops.remember(screen, corners[i][0] + column * STRIDE, corners[i][1] + row * STRIDE, visits + 1)


@torch.no_grad()
def find_false_alarms(network, crops):
    """Random crops seldom hit the few spots of a real screen that look like a fault, so whole screens are searched."""
    network.eval()
    found = []
    for screen in itertools.islice(crops.untouched, SEARCHED_SCREENS):
        picture = screen["picture"][: screen["height"] // 16 * 16, : screen["width"] // 16 * 16]
        logits = network(torch.from_numpy(picture / np.float32(255))[None, None]).amax(1, keepdim=True)
        logits = F.avg_pool2d(logits, 2, 1)
        peaks = (logits == F.max_pool2d(logits, 15, 1, 7)) & (logits > -1.5)
        spots = peaks[0, 0].nonzero().tolist()
        random.shuffle(spots)
        found += [(screen, column * STRIDE, row * STRIDE, 0) for row, column in spots[:SPOTS_A_SCREEN]]
    crops.false_alarms += found * VISITS_A_SPOT
    random.shuffle(crops.false_alarms)
    network.train()


def train(network, crops, steps, rate, small_share, search_from):
    """Yields the step and the mean loss now and then."""
    optimisers = optimisers_of(network, rate)
    schedules = [LambdaLR(optimiser, lambda done: rate_share(done / steps)) for optimiser in optimisers]
    losses = []
    for step in range(1, steps + 1):
        if step % SEARCH_EVERY == 1 and step > search_from:
            find_false_alarms(network, crops)
        height, width, batch = random.choice(SMALL_CROPS if step < steps * small_share else LARGE_CROPS)
        places = [crops.place() for _ in range(batch)]
        *planes, corners = zip(*(crops.cut(place, height, width) for place in places))
        pixels, wanted, weight = (torch.from_numpy(np.stack(plane)) for plane in planes)
        loss, errors = loss_of(network(pixels).contiguous(), wanted, weight)
        network.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2)
        for part in optimisers + schedules:
            part.step()
        remember_mistakes(crops, places, corners, errors)
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            yield step, np.mean(losses[-500:])


def export(network, file):
    free = {2: "height", 3: "width"}
    torch.onnx.export(
        network.eval(),
        torch.zeros(1, 1, 64, 64),
        file,
        input_names=["pixels"],
        output_names=["logits"],
        dynamic_axes={"pixels": free, "logits": {2: "rows", 3: "columns"}},
        opset_version=17,
        dynamo=False,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="+", help="the folders that TrainingSet wrote")
    parser.add_argument("model", type=Path, help="the ONNX file to write, every 500 steps")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--rate", type=float, default=0.005)
    parser.add_argument("--small-share", type=float, default=0.6, help="the share of steps, from the start, on small crops")
    parser.add_argument("--start", type=Path, help="an ONNX file to go on from")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.use_deterministic_algorithms(True)
    torch.utils.deterministic.fill_uninitialized_memory = False
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    network = Network().to(memory_format=torch.channels_last)
    crops = Crops(options.data)
    if options.start:
        sample = np.stack([crops.cut(crops.place(), 96, 192)[0] for _ in range(64)])
        restore(network, options.start, torch.from_numpy(sample))
    # A network that knows nothing yet marks everything.
    search_from = 0 if options.start else options.steps / 5
    for step, loss in train(network, crops, options.steps, options.rate, options.small_share, search_from):
        print(f"step {step}: loss {loss:.3f}, {time.process_time():.0f} s of processor", flush=True)
        export(copy.deepcopy(network), options.model)


if __name__ == "__main__":
    main()
