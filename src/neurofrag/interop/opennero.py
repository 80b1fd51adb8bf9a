"""OpenNERO's team files of 2011: genomes as text, plain or gzipped."""

import os
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from neurofrag.bots.controllers.nero.agent import MAX_VALUES
from neurofrag.bots.controllers.nero.team import MAX_BRAINS, SUFFIX, TRAINED, Team, read_team
from neurofrag.errors import UserError
from neurofrag.files import decode_text, read_bytes
from neurofrag.nets import Network

_MAX_BYTES = 32 << 20
_SUFFIXES = (".pop", ".txt", ".gz")
_INPUT = 1
_OUTPUT = 2
_BIAS = 3


def is_team(name: str) -> bool:
    return name.lower().endswith((SUFFIX, *_SUFFIXES)) or os.path.isfile(os.path.join(name, TRAINED))


def load_team(path: Path) -> Team:
    """Load a team file, the team of a run's folder, or one of OpenNERO's."""
    if os.path.isdir(path):
        return replace(read_team(path / TRAINED), name=path.resolve().name)
    if not path.name.lower().endswith(_SUFFIXES):
        return read_team(path)
    brains = [_network(lines, f"{path}, genome {n}") for n, lines in enumerate(_genomes(_text(path), path), 1)]
    if not brains:
        raise UserError(f"{path} holds no genome, so it is not an OpenNERO team of 2011")
    return Team(re.sub(r"(?i)(\.(pop|txt|gz))+$", "", path.name), brains, "opennero", file=path.absolute())


def _text(path: Path) -> str:
    data = read_bytes(path, _MAX_BYTES)
    if data[:2] == b"\x1f\x8b":
        unpacker = zlib.decompressobj(31)
        try:
            data = unpacker.decompress(data, _MAX_BYTES)
        except zlib.error as error:
            raise UserError(f"{path} is damaged: {error}") from None
        if not unpacker.eof:
            raise UserError(f"{path} is cut short, or unpacks to more than the limit of {_MAX_BYTES >> 20} MB")
    first, *rest = decode_text(data).lower().split("/*")
    return first + "".join(part.partition("*/")[2] for part in rest)


def _genomes(text: str, path: Path) -> Iterator[list[list[str]]]:
    """Yield the words of each genome's lines. What lies between genomes, such as a Q-learning agent, is skipped."""
    blocks = text.split("genomestart")[1:]
    if len(blocks) > MAX_BRAINS:
        raise UserError(f"{path} has more than the limit of {MAX_BRAINS:,} genomes")
    for number, block in enumerate(blocks, 1):
        body, end, _ = block.partition("genomeend")
        if not end:
            raise UserError(f"{path} is cut short: genome {number} has no end")
        yield [line.split() for line in body.split("\n")[1:] if line.strip()]


def _network(lines: list[list[str]], source: str) -> Network:
    """Return a genome as a network.

    All of OpenNERO's neurons update at once. So here each has a copy that is made last, which the others read.
    """
    try:
        nodes = {int(words[1]): (int(words[4]), words[5:6] == ["1"]) for words in lines if words[0] == "node"}
        genes = [(int(w[2]), int(w[3]), float(w[4])) for w in lines if w[0] == "gene" and int(w[8])]
    except (ValueError, IndexError):
        raise UserError(f"{source} has a node or gene that is not a full row of numbers") from None
    inputs = [node for node, (role, _) in nodes.items() if role in (_INPUT, _BIAS)]
    neurons = [node for node, (role, _) in nodes.items() if role not in (_INPUT, _BIAS)]
    if len(inputs) + 2 * len(neurons) > MAX_VALUES:
        raise UserError(f"{source} has too many nodes")
    if any(nodes[node][1] for node in neurons):
        raise UserError(f"{source} has a linear neuron, which no tournament team had and which is not supported")
    places = {node: index for index, node in enumerate(inputs)}
    places |= {node: len(inputs) + len(neurons) + index for index, node in enumerate(neurons)}
    links: dict[int, list[list[float]]] = {node: [] for node in nodes}
    for start, end, weight in genes:
        if start not in nodes or end not in nodes:
            raise UserError(f"{source} has a gene from node {start} to node {end}, but lacks one of them")
        links[end].append([places[start], weight])
    rows = [{"activation": "logistic", "bias": 0.0, "links": links[node]} for node in neurons]
    rows += [{"activation": "identity", "bias": 0.0, "links": [[len(inputs) + n, 1.0]]} for n in range(len(neurons))]
    outputs = [places[node] for node in neurons if nodes[node][0] == _OUTPUT]
    return Network.from_dict({"inputs": len(inputs), "outputs": outputs, "neurons": rows}, source)
