"""One attention, EdgeConv or MoNet layer, forward plus backward, in Edgewise, DGL and PyG.

Times are against the fastest tuned peer, and memory against the leanest peer as installed. Edgewise
runs its default variant.
"""

import statistics
from pathlib import Path

from peers import ONE_REPEAT, PEER_NAMES, Result, is_timed, run_peer
from programs import Setting, against, make_graph, print_heading, print_row

LEAST_SPEEDUPS = {"gat": 8, "edgeconv": 8, "monet": 10}
# These have a target on the first graph only.
NEWER_ATTENTION = {"gatv2": 5, "transformer": 5}
MOST_MEMORY_SHARE = 1 / 8
GRAPHS = {"arxiv": ["arxiv"], "dense": ["reddit", "--scale", "0.05"]}
# The heads must share the width.
HEADS_OF_WIDTH = {64: 4, 256: 4, 602: 2}
TIMING = ["--warmup", "1", "--seconds", "4"]
# A wide layer can take a peer a minute.
BRIEF_TIMING = ["--warmup", "1", "--seconds", "2", "--fewest-repeats", "1"]


def run_edgewise(setting: Setting, graph: Path, flags: list[str]) -> Result:
    words: list[str | Path] = ["bench", "layer", "--variant", "auto", "--dataset", graph, *flags]
    result: Result = setting.edgewise(*words)["variants"][0]
    return result


def run_peers(setting: Setting, graph: Path, ours: Result, peer: str, timing: list[str]) -> Result:
    """What the peer has measured, which is nothing if it ran out of memory.

    With no `timing` it runs once, as installed.
    """
    result = run_peer(setting.peers, peer, graph, ours, *timing or ONE_REPEAT, tuned=bool(timing))
    if not is_timed(result):
        return {}
    measured: Result = result["measured"]
    if (measured["nodes"], measured["edges"]) != (ours["nodes"], ours["edges"]):
        raise SystemExit("The graphs differ, so this was not the same work.")
    return measured


def time_in_turns(
    setting: Setting, graph: Path, flags: list[str], timing: list[str]
) -> tuple[list[str], float]:
    """A table's cells and the speedup. Edgewise runs before and after each peer."""
    ours = [run_edgewise(setting, graph, flags)]
    theirs = []
    for peer in PEER_NAMES:
        times = run_peers(setting, graph, ours[0], peer, timing).get("times_ms")
        theirs.append(statistics.median(times) if times else None)
        ours.append(run_edgewise(setting, graph, flags))
    median = statistics.median(time for result in ours for time in result["times_ms"])
    cells = ["out of memory" if time is None else f"{time:,.0f}" for time in [median, *theirs]]
    share = statistics.median(result["share_of_limit"] for result in ours)
    fastest = min((time for time in theirs if time is not None), default=float("nan"))
    return [*cells, f"{share:.0%}"], fastest / median


def benchmark_graph(setting: Setting, name: str) -> Path:
    return make_graph(setting.peers, setting.scratch / f"{name}.npz", *GRAPHS[name])


def compare_on_benchmark_graphs(setting: Setting) -> bool:
    print_heading("Milliseconds", "Edgewise", "DGL", "PyG", "Of limit", "Speedup")
    met = True
    for name in GRAPHS:
        for model, least in (LEAST_SPEEDUPS | (NEWER_ATTENTION if name == "arxiv" else {})).items():
            graph = benchmark_graph(setting, name)
            cells, speedup = time_in_turns(setting, graph, ["--model", model], TIMING)
            verdict = against(f"{speedup:.1f}×", f"{least}", speedup >= least)
            print_row(f"{model}, {name}", *cells, verdict)
            met &= speedup >= least
    return met


def compare_memory(setting: Setting) -> bool:
    print_heading("MiB on the dense graph", "Edgewise", "DGL", "PyG", "Share")
    graph = benchmark_graph(setting, "dense")
    met = True
    for model in LEAST_SPEEDUPS:
        ours = run_edgewise(setting, graph, ["--model", model])
        results = [ours, *(run_peers(setting, graph, ours, p, []) for p in PEER_NAMES)]
        share = ours["peak_bytes"] / min(each["peak_bytes"] for each in results[1:] if each)
        print_row(
            model,
            *(f"{r['peak_bytes'] / 2**20:,.0f}" if r else "out of memory" for r in results),
            against(f"{share:.1%}", f"{MOST_MEMORY_SHARE:.1%}", share <= MOST_MEMORY_SHARE),
        )
        met &= share <= MOST_MEMORY_SHARE
    return met


def compare_at_other_widths(setting: Setting) -> bool:
    """There are no targets here."""
    print_heading("Milliseconds", "Edgewise", "DGL", "PyG", "Of limit", "Speedup")
    for dataset in ["tolokers", "facebook-pages"]:
        graph = setting.exported(setting.data / dataset)
        for width, heads in HEADS_OF_WIDTH.items():
            shapes = ["--inputs", str(width), "--width", str(width), "--heads", str(heads)]
            for model in LEAST_SPEEDUPS:
                flags = ["--model", model, *shapes]
                cells, speedup = time_in_turns(setting, graph, flags, BRIEF_TIMING)
                print_row(f"{model}, {dataset}, {width}", *cells, f"{speedup:.1f}×")
    return True
