"""Trains the grid finder and the point reader on renders. Run it again after an interruption, and it carries on."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch

import samples
from batches import Bytes, Labels, batch
from muon import Muon
from networks import Finder, Network, Reader

BATCH = 16
STEPS_A_CHECKPOINT = 250
SHARDS_A_SEED = 1000


class Training:
    """One network with its optimisers, saved whole at each checkpoint."""

    def __init__(self, network: Network, checkpoint: Path, bfloat16: bool) -> None:
        self.network = network
        self.bfloat16 = bfloat16
        self.checkpoint = checkpoint
        *filters, head = (convolution.weight for convolution, _ in network.steps)
        self.muon = Muon(list(filters))
        self.adam = torch.optim.Adam([head, *(p for p in network.parameters() if p.dim() == 1)])
        self.steps = 0
        if checkpoint.exists():
            state = torch.load(checkpoint, map_location=next(network.parameters()).device)
            network.load_state_dict(state["network"])
            self.adam.load_state_dict(state["adam"])
            self.muon.momenta, self.steps = state["momenta"], state["steps"]

    def step(self, pictures: torch.Tensor, labels: torch.Tensor, rate: float) -> float:
        self.network.zero_grad()
        with torch.autocast(pictures.device.type, torch.bfloat16, enabled=self.bfloat16):
            answer = self.network(pictures)
        loss = self.network.loss(answer.float(), labels)
        torch.autograd.backward(loss)
        self.adam.param_groups[0]["lr"] = 0.4 * rate
        self.adam.step()
        self.muon.step(rate)
        self.steps += 1
        return float(loss.item())

    def save(self) -> None:
        state = {"network": self.network.state_dict(), "adam": self.adam.state_dict()}
        unfinished = self.checkpoint.with_suffix(".part")
        torch.save(state | {"momenta": self.muon.momenta, "steps": self.steps}, unfinished)
        unfinished.rename(self.checkpoint)


def train(kind: str, options: argparse.Namespace) -> None:
    torch.manual_seed(options.seed)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network: Network = Reader() if kind == "reader" else Finder()
    model = options.models / f"{kind}.model"
    if not options.from_scratch:
        network.load(model)
    network.to(device, memory_format=torch.channels_last)
    training = Training(network, options.work / f"{kind}-{options.seed}-{options.steps}.checkpoint", options.bfloat16)

    shards: list[tuple[Bytes, Labels]] = []
    losses: list[float] = []
    started = time.monotonic()
    while training.steps < options.steps:
        progress = training.steps / options.steps
        # New renders keep arriving over the first half of the run, so that the last ones are also used several times.
        while len(shards) < min(1 + 2 * progress * options.shards, options.shards):
            shards.append(
                samples.shard(options.renderer, kind, options.seed * SHARDS_A_SEED + len(shards), options.work)
            )
        random = np.random.default_rng([options.seed, training.steps])
        rate = options.rate * min((training.steps + 1) / 50, 1 - progress)
        losses.append(training.step(*batch(kind, shards, BATCH, device, random), rate))
        if training.steps % STEPS_A_CHECKPOINT == 0:
            training.save()
            minutes = (time.monotonic() - started) / 60
            print(
                f"{kind}: step {training.steps}/{options.steps}, loss {np.mean(losses):.4f}, {minutes:.1f} min",
                flush=True,
            )
            losses.clear()
    network.save(model)
    print(f"wrote {model}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument("--only", choices=["reader", "finder"], help="train one network")
    parser.add_argument("--from-scratch", action="store_true", help="start from random weights, not the shipped ones")
    parser.add_argument("--seed", type=int, default=1, help="chooses the renders and their order")
    parser.add_argument("--steps", type=int, default=15000, help=f"batches of {BATCH} windows")
    parser.add_argument("--shards", type=int, default=20, help=f"sets of {samples.SHARD} renders, 160 MB each")
    parser.add_argument("--rate", type=float, default=0.015, help="the largest relative change of weights in a step")
    parser.add_argument("--bfloat16", action="store_true", help="faster where the processor or GPU has this type")
    parser.add_argument("--threads", type=int, default=2, help="processor threads")
    parser.add_argument("--renderer", type=Path, default=Path("build/render-samples"), help="the sample renderer")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="folder for renders and checkpoints")
    parser.add_argument("--models", type=Path, default=Path("vision/models"), help="folder of the model files")
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.set_flush_denormal(True)
    options.work.mkdir(parents=True, exist_ok=True)
    for kind in [options.only] if options.only else ["reader", "finder"]:
        train(kind, options)


if __name__ == "__main__":
    main()
