"""Turns the renderer's pictures into cached arrays of network inputs and labels."""

import hashlib
import io
import json
import subprocess
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]
Sample = tuple[NDArray[np.uint8], Floats]

CELL = 16
SHARD = 2048


def rendered(renderer: Path, kind: str, first_seed: int) -> Iterator[tuple[Image.Image, Floats]]:
    """One shard of pictures, each with its points as render_samples.cpp describes them."""
    with subprocess.Popen([str(renderer), kind, str(first_seed), str(SHARD)], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        for _ in range(SHARD):
            header = json.loads(process.stdout.readline())
            size = header["width"], header["height"]
            pixels = process.stdout.read(3 * size[0] * size[1])
            yield Image.frombytes("RGB", size, pixels, "raw", "BGR"), np.array(header["points"], dtype=np.float64)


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


def cropped_to_grid(picture: Image.Image, points: Floats, random: np.random.Generator) -> Image.Image:
    """Blacks out all but the grid and a sliver of margin, as flattening a tightly framed photo does."""
    grid = points[points[:, 2] >= 0, :2]
    left, top = (grid.min(0) - random.uniform(0, 14, 2)).astype(int)
    right, bottom = (grid.max(0) + random.uniform(1, 15, 2)).astype(int)
    framed = Image.new("RGB", picture.size)
    framed.paste(picture.crop((left, top, right, bottom)), (left, top))
    return framed


def reader_sample(picture: Image.Image, points: Floats, random: np.random.Generator) -> Sample:
    """The window flattened on a slightly wrong grid. Labels: stone, hidden, offset x and y, slip x and y."""
    cells = round(len(points) ** 0.5)
    picture = compressed(picture, 35, random)
    if random.random() < 0.18:
        picture = cropped_to_grid(picture, points, random)

    nominal = np.stack(np.meshgrid(np.arange(cells), np.arange(cells)), -1).reshape(-1, 2) + 0.5
    corners = [0, cells - 1, cells * cells - 1, cells * (cells - 1)]
    reach = random.choice([0.04, 0.12, 0.3], p=[0.5, 0.33, 0.17])
    error = random.uniform(-reach, reach, 2) + random.uniform(-reach, reach, (4, 2)) * 0.6
    pixels = points[:, :2] + 0.5  # Pillow counts from the pixel's corner.
    to_picture = homography((nominal[corners] + error) * CELL, pixels[corners])
    side = cells * CELL
    flat = picture.transform(
        (side, side), Image.Transform.PERSPECTIVE, tuple(to_picture.ravel()[:8]), Image.Resampling.BILINEAR
    )

    found = np.column_stack([pixels, np.ones(len(pixels))]) @ np.linalg.inv(to_picture).T
    offset = found[:, :2] / found[:, 2:] / CELL - nominal
    hidden = np.clip((points[:, 3] - 0.1) / 0.25, 0, 1)
    labels = np.column_stack([points[:, 2], hidden, offset, points[:, 4:6]])
    return np.asarray(flat)[:, :, ::-1], labels.T.reshape(-1, cells, cells)


def finder_sample(picture: Image.Image, points: Floats, random: np.random.Generator) -> Sample:
    """The picture, and a half-size map with a bump on each visible grid point."""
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
        made = [make(picture, points, random) for picture, points in rendered(renderer, kind, number * SHARD)]
        np.save(pictures, np.stack([picture for picture, _ in made]))
        unfinished = labels.with_suffix(".part.npy")
        np.save(unfinished, np.stack([label.astype(np.float16) for _, label in made]))
        unfinished.rename(labels)
    return np.load(pictures, mmap_mode="r"), np.load(labels, mmap_mode="r")
