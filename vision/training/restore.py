"""Loads an exported detector back into the network, so that training can go on from the file that is shipped."""

import onnx
import torch
from onnx import numpy_helper
from torch import nn

FILTER_NORM = 2


def restore(network, file, pixels):
    """Exporting folds each batch norm into its convolution. The sample of pixels gives the statistics to unfold it."""
    graph = onnx.load(file).graph
    values = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    *hidden, last = [[values[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    convolutions = [module for module in network.modules() if isinstance(module, nn.Conv2d)]
    norms = [module for module in network.modules() if isinstance(module, nn.BatchNorm2d)]
    hooks = []
    with torch.no_grad():
        for (weight, bias), convolution, norm in zip(hidden, convolutions[:-1], norms, strict=True):
            scale = weight.flatten(1).norm(dim=1).clamp(min=1e-6) / FILTER_NORM
            convolution.weight.copy_(weight / scale[:, None, None, None])
            hooks.append(norm.register_forward_pre_hook(unfolding(scale, bias)))
        network.scores.weight.copy_(last[0])
        network.scores.bias.copy_(last[1])
        network.eval()(pixels)
    for hook in hooks:
        hook.remove()
    network.train()


def unfolding(scale, bias):
    def hook(norm, inputs):
        variance, mean = torch.var_mean(inputs[0], (0, 2, 3))
        norm.running_mean.copy_(mean)
        norm.running_var.copy_(variance)
        norm.weight.copy_(scale * torch.sqrt(variance + norm.eps))
        norm.bias.copy_(bias + scale * mean)

    return hook
