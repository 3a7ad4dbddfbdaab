"""One network in PyTorch, and how it learns. The layers are those of `take6.ai.network`."""

import numpy as np
import torch
from torch import Tensor

from take6.ai import network as net
from take6.ai.workspace import WIDTH
from take6.sim.deal import Floats
from training.self_play import Batch

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.01


class Learner:
    def __init__(self, weights: Floats, *, predicts_value: bool) -> None:
        """Keeps `weights`, which play and are saved, at a moving average of the parameters."""
        self._predicts_value, self._mean = predicts_value, torch.from_numpy(weights)
        if not weights.any():
            self._mean[: net.VECTORS].normal_(std=WIDTH**-0.5)
        self._blocks = self._mean[: net.VECTORS].clone().requires_grad_()
        self._vectors = self._mean[net.VECTORS, : net.OUTPUT + 2].clone().requires_grad_()
        self._momentum = torch.zeros_like(self._blocks)
        self._adam = torch.optim.Adam([self._vectors], fused=True)
        self._waiting: list[Batch] = []
        self._steps = 0
        self.error = 0.0
        """A running mean of the squared error, in bullheads squared."""

    def learn(self, batch: Batch, *, batch_size: int, rate: float) -> None:
        """Takes a step once `batch_size` positions have gathered."""
        self._waiting.append(batch)
        if sum(len(waiting.table) for waiting in self._waiting) < batch_size:
            return
        loss = self._loss(*(torch.from_numpy(np.concatenate(part)) for part in zip(*self._waiting, strict=True)))
        self._waiting.clear()
        self._blocks.grad = self._vectors.grad = None
        loss.backward()
        self._steps += 1
        self.error += (loss.item() - self.error) / min(self._steps, 300)
        self._step(rate * min(self._steps / 20, 1))

    def forward(self, table: Tensor, features: Tensor, owner: Tensor) -> Tensor:
        """Each option's advantage, or each position's two values. `owner` is each option's position."""
        blocks, vectors = self._blocks.unbind(), self._vectors.unbind()
        table = torch.addmm(vectors[net.TABLE], table, blocks[net.TABLE]).relu_()
        bias = torch.addmm(vectors[net.OPTION], table, blocks[net.TABLE_TO_OPTION])
        options = bias.index_select(0, owner).addmm_(features, blocks[net.OPTION]).relu_()
        options = torch.addmm(vectors[net.HIDDEN], options, blocks[net.HIDDEN]).relu_()
        total = torch.zeros_like(table).index_add_(0, owner, options) * net.SUM_SCALE
        bias = torch.addmm(vectors[net.SET], table, blocks[net.TABLE_TO_SET])
        options_summary = bias.addmm_(total, blocks[net.SET]).relu_()
        bias = torch.addmm(vectors[net.HEAD], options_summary, blocks[net.SET_TO_HEAD])
        if self._predicts_value:
            return net.OUTPUT_SCALE * (bias.relu_() @ self._vectors[net.OUTPUT :].T)
        heads = bias.index_select(0, owner).addmm_(options, blocks[net.HEAD]).relu_()
        return net.OUTPUT_SCALE * (heads @ vectors[net.OUTPUT])

    def _loss(
        self, table: Tensor, count: Tensor, to_come: Tensor, features: Tensor, advantages: Tensor, importance: Tensor
    ) -> Tensor:
        owner = torch.repeat_interleave(count)
        predicted = self.forward(table, features, owner)
        if self._predicts_value:
            return (predicted - to_come).square().mean()
        # Only the differences between a position's options count, and a small L2 penalty keeps their level near 0.
        error, nothing = predicted - advantages, torch.zeros(len(table))
        shared = nothing.index_add(0, owner, importance * error) / nothing.index_add(0, owner, importance)
        return (importance * ((error - shared[owner]).square() + 1e-4 * predicted.square())).sum() / importance.sum()

    @torch.no_grad()
    def _step(self, rate: float) -> None:
        """Muon for the blocks, all in one batch as `torch.optim.Muon` can't, and Adam for the vectors."""
        gradient = self._blocks.grad
        assert gradient is not None
        self._momentum.lerp_(gradient, 1 - _MOMENTUM)
        self._blocks.mul_(1 - rate * _WEIGHT_DECAY).sub_(
            _orthogonal(gradient.lerp(self._momentum, _MOMENTUM)), alpha=rate
        )
        self._adam.param_groups[0]["lr"] = rate / 3
        self._adam.step()
        share = max(100 / (100 + self._steps), 0.02)
        self._mean[: net.VECTORS].lerp_(self._blocks, share)
        self._mean[net.VECTORS, : net.OUTPUT + 2].lerp_(self._vectors, share)


def _orthogonal(blocks: Tensor) -> Tensor:
    """Newton-Schulz steps, with the coefficients that Keller Jordan published for Muon."""
    blocks = blocks / (blocks.norm(dim=(1, 2), keepdim=True) + 1e-12)
    for _ in range(5):
        gram = blocks @ blocks.mT
        blocks = torch.baddbmm(blocks, torch.baddbmm(gram, gram, gram, beta=-4.775, alpha=2.0315), blocks, beta=3.4445)
    return blocks
