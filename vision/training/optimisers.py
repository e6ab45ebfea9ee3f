"""How the weights follow their gradients: Muon for the hidden filters, AdamW for the rest."""

import torch

WARM_UP_SHARE = 0.04
WEIGHT_DECAY = 0.03
MOMENTUM = 0.95


class Muon(torch.optim.Optimizer):
    """Steps equally far in every direction of the momentum. PyTorch's own takes no filters, and needs bfloat16."""

    def __init__(self, filters, rate):
        super().__init__(filters, {"lr": rate})

    @torch.no_grad()
    def step(self):
        (group,) = self.param_groups
        for weights in group["params"]:
            mean = self.state[weights].setdefault("mean", torch.zeros_like(weights))
            mean.lerp_(weights.grad, 1 - MOMENTUM)
            direction = orthogonal(weights.grad.lerp(mean, MOMENTUM).flatten(1))
            # The size of an AdamW step, so that one rate serves both.
            size = 0.2 * max(direction.shape) ** 0.5
            weights.mul_(1 - group["lr"] * WEIGHT_DECAY)
            weights.sub_(direction.view(weights.shape), alpha=group["lr"] * size)


def orthogonal(matrix):
    """Brings each singular value near 1, by five Newton-Schulz steps with Muon's published coefficients."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix


def optimisers_of(network, rate):
    filters = [weights for weights in network.parameters() if weights.ndim == 4 and weights is not network.scores.weight]
    others = [weights for weights in network.parameters() if all(weights is not taken for taken in filters)]
    return [Muon(filters, rate), torch.optim.AdamW(others, rate, weight_decay=WEIGHT_DECAY, fused=True)]


def rate_share(progress):
    return min(0.04 + progress / WARM_UP_SHARE, (1 - progress) / (1 - WARM_UP_SHARE))
