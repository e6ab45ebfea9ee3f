"""The display detector: grey pixels in, a map of scores for each kind of issue out, at a quarter of the size."""

import torch
from torch import nn
from torch.nn import functional as F

KINDS = 5
STRIDE = 4


def layer(inputs, outputs, size=3, stride=1, dilation=(1, 1)):
    padding = tuple(d * (size - 1) // 2 for d in dilation)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, padding, dilation, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def neighbourhood(values):
    """The mean over about 20 pixels around each pixel."""
    coarse = F.avg_pool2d(F.avg_pool2d(values, 4), 5, 1, 2, count_include_pad=False)
    return F.interpolate(coarse, scale_factor=4, mode="bilinear")


def ink(pixels):
    """Looks the same for dark on light and light on dark, faint or strong, which a short training cannot learn."""
    detail = pixels - neighbourhood(pixels)
    squared = detail * detail
    spread = torch.sqrt(neighbourhood(squared)) + 0.03
    skew = neighbourhood(squared * detail) / (spread * spread * spread)
    return torch.clamp(detail / spread, -4, 4) * torch.tanh(6 * skew)


class Network(nn.Module):
    """Takes sides that are multiples of 16, and values from 0 to 1. Gives logits."""

    def __init__(self):
        super().__init__()
        self.quarter = nn.Sequential(layer(2, 16, 4, 2), layer(16, 32, 3, 2))
        self.quarter_more = layer(32, 32)
        self.eighth = nn.Sequential(layer(32, 56, 3, 2), layer(56, 56))
        self.sixteenth = layer(56, 72, 3, 2)
        self.context = nn.ModuleList(layer(72, 72, dilation=d) for d in ((1, 1), (1, 2), (2, 4)))
        self.from_sixteenth = layer(72, 56, 1)
        self.joined_eighth = layer(56, 32)
        self.joined_quarter = layer(32, 16)
        self.scores = nn.Conv2d(16, KINDS, 1)
        nn.init.constant_(self.scores.bias, -4)

    def forward(self, pixels):
        planes = torch.cat([ink(pixels), 2 * pixels - 1], 1).contiguous(memory_format=torch.channels_last)
        quarter = self.quarter_more(self.quarter(planes))
        eighth = self.eighth(quarter)
        sixteenth = self.sixteenth(eighth)
        for wider in self.context:
            sixteenth = sixteenth + wider(sixteenth)
        eighth = self.joined_eighth(eighth + F.interpolate(self.from_sixteenth(sixteenth), scale_factor=2))
        return self.scores(self.joined_quarter(quarter + F.interpolate(eighth, scale_factor=2)))
