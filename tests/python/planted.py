"""Small graphs whose labels have a known cause, as tables."""

from pathlib import Path

import numpy as np
import pandas as pd

NODES = 600
#: Names that a page or a spreadsheet would take for code.
CLASSES = np.array(["<script>alert(1)</script>", "a&b", '"quoted"'])


def write(name, **tables):
    Path(name).mkdir()
    for table, frame in tables.items():
        frame.to_csv(f"{name}/{table}.csv", index=False)


def communities():
    """Nodes with noisy columns, and edges that mostly stay within one of three groups."""
    random = np.random.default_rng(0)
    group = random.integers(0, 3, NODES)
    ends = random.integers(0, NODES, (2, 5000))
    ends = ends[:, (group[ends[0]] == group[ends[1]]) | (random.random(5000) < 0.25)]
    ends = np.unique(np.sort(ends[:, ends[0] != ends[1]], axis=0), axis=1)
    nodes = pd.DataFrame(
        {
            "id": [f"n{at}" for at in range(NODES)],
            "size": random.normal(group, 1.5),
            "age": np.where(random.random(NODES) < 0.1, np.nan, random.normal(40, 9, NODES)),
            "town": random.choice(["Graz", "Linz", "Wels"], NODES),
        }
    )
    edges = pd.DataFrame({"source": nodes.id.values[ends[0]], "target": nodes.id.values[ends[1]]})
    return nodes, edges, group


def contagion():
    """A node is ill if a neighbour is a carrier. Returns each node's carriers too."""
    random = np.random.default_rng(1)
    ends = random.integers(0, NODES, (2, 2 * NODES))
    ends = np.unique(np.sort(ends[:, ends[0] != ends[1]], axis=0), axis=1)
    is_carrier = random.random(NODES) < 0.1
    carriers = [set() for _ in range(NODES)]
    for one, other in [*ends.T, *ends[::-1].T]:
        if is_carrier[other]:
            carriers[one].add(int(other))
    nodes = pd.DataFrame({f"noise{at}": random.normal(size=NODES) for at in range(4)})
    nodes.insert(0, "id", range(NODES))
    nodes["carrier"] = is_carrier.astype(int)
    nodes["label"] = ["ill" if own else "well" for own in carriers]
    return nodes, pd.DataFrame({"source": ends[0], "target": ends[1]}), carriers


def molecules():
    """Rings of six atoms, which are toxic if one atom is chlorine."""
    random = np.random.default_rng(2)
    graph, place = np.divmod(np.arange(6 * 200), 6)
    atom = random.choice(["C", "N", "O"], len(graph)).astype(object)
    atom[(graph % 2 == 1) & (place == graph % 5)] = "Cl"
    ids = np.arange(len(graph))
    return {
        "nodes": pd.DataFrame({"id": ids, "graph_id": graph, "atom": atom}),
        "edges": pd.DataFrame({"source": ids, "target": 6 * graph + (place + 1) % 6}),
        "graphs": pd.DataFrame({"graph_id": range(200), "label": ["safe", "toxic"] * 100}),
    }
