"""Turns the renderer's pictures into cached arrays of network inputs and labels."""

import hashlib
import io
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]
Sample = tuple[NDArray[np.uint8], Floats]

CELL = 16
SHARD = 2048
HALFWAY = 0.09  # As in vision/grid/flattener.hpp.


class Render(NamedTuple):
    """A picture, with its points as render_samples.cpp describes them."""

    picture: Image.Image
    points: Floats
    stone_height: float


def rendered(renderer: Path, kind: str, first_seed: int) -> Iterator[Render]:
    """One shard of pictures."""
    with subprocess.Popen([str(renderer), kind, str(first_seed), str(SHARD)], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        for _ in range(SHARD):
            header = json.loads(process.stdout.readline())
            size = header["width"], header["height"]
            picture = Image.frombytes("RGB", size, process.stdout.read(3 * size[0] * size[1]), "raw", "BGR")
            yield Render(picture, np.array(header["points"], dtype=np.float64), header["stone_height"])


def compressed(picture: Image.Image, lowest_quality: int, random: np.random.Generator) -> Image.Image:
    if random.random() < 0.35:
        return picture
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=int(random.integers(lowest_quality, 96)))
    return Image.open(file)


def homography(sources: Floats, targets: Floats) -> Floats:
    """The projective map through four pairs of points."""
    rows = []
    for (x, y), (u, v) in zip(sources, targets):
        rows += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.append(np.linalg.solve(np.array(rows), targets.ravel()), 1).reshape(3, 3)


def projected(matrix: Floats, places: Floats) -> Floats:
    found = np.column_stack([places, np.ones(len(places))]) @ matrix.T
    return np.asarray(found[:, :2] / found[:, 2:])


def cropped_to_grid(picture: Image.Image, points: Floats, random: np.random.Generator) -> Image.Image:
    """Blacks out all but the grid and a sliver of margin, as flattening a tightly framed photo does."""
    grid = points[points[:, 2] >= 0, :2]
    left, top = (grid.min(0) - random.uniform(0, 14, 2)).astype(int)
    right, bottom = (grid.max(0) + random.uniform(1, 15, 2)).astype(int)
    framed = Image.new("RGB", picture.size)
    framed.paste(picture.crop((left, top, right, bottom)), (left, top))
    return framed


def cut_across(picture: Image.Image, points: Floats, random: np.random.Generator) -> tuple[Image.Image, Floats]:
    """Blacks out a corner or a side, as the picture's edge does, and gives the share of each point that is lost."""
    angle = random.uniform(0, 2 * np.pi)
    outward = np.array([np.cos(angle), np.sin(angle)])
    reach = points[:, :2] @ outward
    edge = np.quantile(reach, random.uniform(0.7, 1))
    x, y = np.meshgrid(np.arange(picture.width), np.arange(picture.height))
    kept = np.asarray(picture) * (x * outward[0] + y * outward[1] < edge)[..., np.newaxis]
    return Image.fromarray(kept), np.clip((reach - edge) / 4 + 0.5, 0, 1)


def flattening_height(stone_height: float, lean: float, random: np.random.Generator) -> float:
    """Mostly halfway up to the stones, as a board is followed; or on them, as a photo is read again; or on the wood,
    as when a photo was straightened before it came."""
    heights = [HALFWAY * random.uniform(0.6, 1.3), stone_height * random.uniform(0.7, 1.2), 0]
    return max(float(random.choice(heights, p=[0.58, 0.28, 0.14])), stone_height - 0.45 / lean)


def nearest_stones(stones: Floats, cells: Floats, has_stone: NDArray[np.bool_]) -> Floats:
    """From each cell's middle to its own stone, or else to one that might be taken for its own. Zero for neither."""
    steps = np.where(has_stone[np.newaxis, :, np.newaxis], stones[np.newaxis] - cells[:, np.newaxis], 99)
    nearest = steps[np.arange(len(cells)), np.linalg.norm(steps, axis=2).argmin(1)]
    nearest[np.abs(nearest).max(1) > 0.75] = 0
    return np.where(has_stone[:, np.newaxis], stones - cells, nearest)


def reader_sample(render: Render, random: np.random.Generator) -> Sample:
    """The window flattened on a slightly wrong grid. The labels are the stone and how hidden it is; and then, as x
    and y from the cell's middle, the point, the nearest stone, and where the cell should have been."""
    points = render.points
    cells = round(len(points) ** 0.5)
    picture = compressed(render.picture, 35, random)
    hidden = np.clip((points[:, 3] - 0.1) / 0.25, 0, 1)
    if random.random() < 0.18 and (points[:, 2] >= 0).any():
        picture = cropped_to_grid(picture, points, random)
    elif random.random() < 0.08:
        picture, lost = cut_across(picture, points, random)
        hidden = np.maximum(hidden, lost)

    nominal = np.stack(np.meshgrid(np.arange(cells), np.arange(cells)), -1).reshape(-1, 2) + 0.5
    corners = [0, cells - 1, cells * cells - 1, cells * (cells - 1)]
    lines, tops, stones = (points[:, first : first + 2] + 0.5 for first in (0, 4, 6))  # Pillow counts from the corner.
    parallax = projected(homography(lines[corners], nominal[corners]), tops) - nominal
    lean = float(np.abs(parallax).max(1).mean()) / render.stone_height + 1e-3
    raised = lines + (tops - lines) * flattening_height(render.stone_height, lean, random) / render.stone_height

    reach = random.choice([0.04, 0.12, 0.3], p=[0.52, 0.33, 0.15])
    error = random.uniform(-reach, reach, 2) + random.uniform(-reach, reach, (4, 2)) * 0.6
    to_picture = homography((nominal[corners] + error) * CELL, raised[corners])
    side = cells * CELL
    flat = picture.transform(
        (side, side), Image.Transform.PERSPECTIVE, tuple(to_picture.ravel()[:8]), Image.Resampling.BILINEAR
    )

    lines, stones, raised = (projected(np.linalg.inv(to_picture), pixels) / CELL for pixels in (lines, stones, raised))
    nearest = nearest_stones(stones, nominal, points[:, 2] > 0)
    labels = np.column_stack([points[:, 2], hidden, lines - nominal, nearest, raised - nominal])
    return np.asarray(flat)[:, :, ::-1], labels.T.reshape(-1, cells, cells)


def finder_sample(render: Render, random: np.random.Generator) -> Sample:
    """The picture, and a half-size map with a bump on each visible grid point."""
    picture, points, _ = render
    size = round(len(points) ** 0.5)
    centres = (points[:, :2] - 0.5) / 2
    middle = len(points) // 2
    spacing = min(float(np.linalg.norm(centres[middle] - centres[middle + step])) for step in (1, size))
    width = np.clip(0.15 * spacing, 0.7, 2.0)
    line = np.arange(picture.width // 2)
    across, down = (np.exp(-0.5 * ((line - centres[:, [axis]]) / width) ** 2) for axis in (0, 1))
    heat = np.minimum((down * (1 - points[:, [3]])).T @ across, 1)
    return np.asarray(compressed(picture, 55, random))[:, :, ::-1], heat[np.newaxis]


def shard(renderer: Path, kind: str, number: int, cache: Path) -> tuple[NDArray[np.uint8], NDArray[np.float16]]:
    """Blue-green-red pictures and their labels, rendered once for each version of the renderer and of this file."""
    version = hashlib.sha256(renderer.read_bytes() + Path(__file__).read_bytes()).hexdigest()[:12]
    pictures, labels = (cache / f"{kind}-{version}-{number}-{part}.npy" for part in ("pictures", "labels"))
    if not labels.exists():
        random = np.random.default_rng(number)
        make = reader_sample if kind == "reader" else finder_sample
        made = [make(render, random) for render in rendered(renderer, kind, number * SHARD)]
        np.save(pictures, np.stack([picture for picture, _ in made]))
        unfinished = labels.with_suffix(".part.npy")
        np.save(unfinished, np.stack([label.astype(np.float16) for _, label in made]))
        unfinished.rename(labels)
    return np.load(pictures, mmap_mode="r"), np.load(labels, mmap_mode="r")
