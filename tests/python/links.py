"""Link prediction, from every layout, against PyG and scikit-learn."""

import os
import sys
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from pair_support import TrainingGraph, check_ranks_and_resume, check_steps, table, write
from sklearn import metrics
from support import assert_close, edgewise, exported, how_to_commands, refusal

os.chdir(sys.argv[1])
torch.manual_seed(0)
NODES, USERS, FILMS = 120, 30, 50
PARTS = ("train", "val", "test")


def random_pairs(sources, targets, count, groups=1):
    """Distinct pairs of different numbers that are equal modulo `groups`."""
    pairs = {(u, v) for u in range(sources) for v in range(targets) if u != v}
    pairs = sorted(pair for pair in pairs if (pair[0] - pair[1]) % groups == 0)
    return [pairs[at] for at in torch.randperm(len(pairs))[:count]]


# It has edges in both directions, repeats and a loop.
FRIENDS = [*(edges := random_pairs(NODES, NODES, 900, 6)), *edges[:50], (3, 3)]
RATED = random_pairs(USERS, FILMS, 330, 3)
FACTS = [
    (f"e{u}", f"/kind/{name}", f"e{(v + shift) % 40}")
    for name, shift in (("a", 0), ("b", 1), ("c", 2))
    for u, v in random_pairs(40, 40, 200, 4)
]
FACTS = [FACTS[at] for at in torch.randperm(len(FACTS))]
FACT_FILES = {"train": FACTS[:500], "valid": FACTS[500:540], "test": FACTS[540:]}


def write_datasets():
    write("friends.csv", [("source", "target"), *FRIENDS])
    write("ratings.csv", [("userId", "movieId"), *RATED])
    for name, facts in FACT_FILES.items():
        write(f"facts/{name}.txt", facts, "\t")
    x = torch.randn(NODES, 4).tolist()
    write("typed/nodes.csv", [("id", "f0", "f1", "f2", "f3"), *([n, *x[n]] for n in range(NODES))])
    rows = [(u, v, "knows" if at % 3 else "likes") for at, (u, v) in enumerate(edges)]
    write("typed/edges.csv", [("source", "target", "relation"), *rows])


def all_scores(model, z, anchor, relation, candidates, asks_for_source=False):
    ends = [torch.full_like(candidates, anchor), candidates]
    pairs = torch.stack(ends[::-1] if asks_for_source else ends)
    return model.decode(z, pairs, torch.full_like(candidates, relation))


def filtered_ranks(graph, score, candidates, is_symmetric, both_ends):
    """`score(anchor, relation, asks_for_source)` has an entry for each candidate."""
    known = set(graph.triples(graph.labels == 1))
    if is_symmetric:
        known |= {(v, u, r) for u, v, r in known}
    has_loops = any(u == v for u, v, _ in known)
    ranks = []
    for u, v, r in graph.triples(graph.part("test") & (graph.labels == 1)):
        for anchor, answer, back in [(u, v, False), (v, u, True)][: 1 + both_ends]:
            scores = dict(zip(candidates.tolist(), score(anchor, r, back).tolist(), strict=True))
            rivals = np.array(
                [
                    value
                    for node, value in scores.items()
                    if ((node, anchor, r) if back else (anchor, node, r)) not in known
                    and (node != anchor or has_loops)
                ]
            )
            ranks.append(1 + (rivals > scores[answer]).sum() + (rivals == scores[answer]).sum() / 2)
    return np.array(ranks)


def check_scores(flags, candidates, is_symmetric=False, both_ends=True):
    """The run's scores and predictions are those of the exported model."""
    run, model = exported(f"{flags} --epochs 4 --hidden 16 --metric hits@7")
    result, graph = edgewise(f"runs show {run}"), TrainingGraph(run)
    z = graph.embeddings(model).detach()
    test = graph.part("test")
    scores = model.decode(z, graph.pairs[:, test], graph.pair_types[test]).detach()

    def of_model(anchor, relation, back):
        return all_scores(model, z, anchor, relation, candidates, back and not is_symmetric)

    def popularity(_, relation, back):
        pairs = graph.pairs[:, graph.part("train") & (graph.pair_types == relation)]
        ends = pairs.flatten() if is_symmetric else pairs[0 if back else 1]
        return ends.bincount(minlength=len(z))[candidates]

    ranks = filtered_ranks(graph, of_model, candidates, is_symmetric, both_ends)
    for name, expected in {
        "roc_auc": metrics.roc_auc_score(graph.labels[test], scores),
        "average_precision": metrics.average_precision_score(graph.labels[test], scores),
        "mrr": (1 / ranks).mean(),
        "hits@7": (ranks <= 7).mean(),
        "hits@20": (ranks <= 20).mean(),
    }.items():
        assert abs(result["scores"][name]["test"] - expected) < 1e-3, (flags, name, expected)
    popular = filtered_ranks(graph, popularity, candidates, is_symmetric, both_ends)
    assert abs(result["baseline"]["test"] - (popular <= 7).mean()) < 1e-9

    edgewise(f"predict {run} --embeddings z.npy")
    assert_close(torch.from_numpy(np.load("z.npy")), z, "embeddings")
    return run, model, graph, z


def check_recommendations():
    films = torch.arange(USERS, USERS + FILMS)
    run, model, _, z = check_scores("--dataset ratings.csv", films, both_ends=False)
    rows = table(f"predict {run} --top-k 3")
    assert list(rows[0]) == ["source", "target", "score"] and len(rows) == 3 * USERS
    for user in range(USERS):
        scores = zip(all_scores(model, z, user, 0, films).tolist(), films.tolist(), strict=True)
        ranked = [str(film - USERS) for _, film in sorted(scores, reverse=True)]
        new = [film for film in ranked if (user, int(film)) not in RATED]
        assert [row["target"] for row in rows if row["source"] == str(user)] == new[:3]

    write("asked.csv", [("movie_id", "customer"), *((r["target"], r["source"]) for r in rows)])
    again = table(f"predict {run} --pairs asked.csv")
    assert [list(row.values())[:2] for row in again] == [list(row.values())[:2] for row in rows]
    assert np.allclose(*([float(row["score"]) for row in t] for t in (again, rows)), atol=1e-5)
    write("asked.csv", [("userId", "movieId"), (1, 9999)])
    assert "line 2" in refusal(f"predict {run} --pairs asked.csv --out q.csv")
    write("newer.csv", [("userId", "movieId"), *RATED[::-1], (0, 777), (1, 777)])
    assert len(table(f"predict {run} --dataset newer.csv --top-k 1")) == USERS
    edgewise(f"predict {run} --embeddings z.csv")
    assert Path("z.csv").read_text().splitlines()[-1].startswith(f"{FILMS - 1},movie,")


def check_facts():
    for decoder in ("distmult", "mlp", "complex"):
        run, _, graph, _ = check_scores(f"--dataset facts --decoder {decoder}", torch.arange(40))
    sizes = [int((graph.part(part) & (graph.labels == 1)).sum()) for part in PARTS]
    assert sizes == [len(facts) for facts in FACT_FILES.values()]
    best = table(f"predict {run} --top-k 2")
    assert len(best) == 80 and not {tuple(row.values())[:3] for row in best} & set(FACTS)
    rows = table(f"predict {run} --pairs facts/test.txt")
    assert [tuple(row.values())[:3] for row in rows] == FACT_FILES["test"]
    write("reordered.txt", sorted(FACTS, reverse=True), "\t")
    again = table(f"predict {run} --dataset reordered.txt --pairs facts/test.txt")
    assert again == rows


def check_forms_of_triples():
    numbered = [(u[1:], "abc".index(r[-1]), v[1:]) for u, r, v in FACTS]
    for name, (rows, relations) in {
        "numbered": (numbered, 3),
        "two-sided": ([(f"drug{u}", f"r{r}", f"illness{v}") for u, r, v in numbered], 3),
        "headed": ([("subject", "predicate", "object"), *FACTS], 3),
        "rated": ([(u, 1000 + v, 1 + (u + v) % 5) for u, v in RATED], 1),
    }.items():
        write(f"{name}.txt", rows, "\t")
        write(f"{name}/train.txt", rows[:-30], "\t")
        write(f"{name}/test.txt", rows[: name == "headed"] + rows[-30:], "\t")
        for path in (name + ".txt", name):
            info = edgewise(f"data import {path} --name {len(path)}{name}")
            assert len(info["edge_types"]) == relations and info["nodes"] in (40, 80), path


def scramble(bits):
    bits = (bits + 0x9E3779B97F4A7C15) % 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31


def negatives_key(step, part):
    """As RandomKey(0, Purpose::Negatives).with(step).with(part)."""
    bits = 0
    for number in (0, 15, step, part):
        bits = scramble(bits ^ scramble(number % 2**64))
    return bits


def link_loss(size, name, hides_by_relation):
    def loss_at(model, graph, step):
        train = graph.part("train")
        links = graph.triples(train)
        known = set(links)
        kept = graph.apart_from(train) | (hides_by_relation & (graph.types != links[0][2]))
        z = graph.embeddings(model, kept)
        total = 0
        for place, (u, v, r) in enumerate(links):
            back = negatives_key(step, -1 - place) % 2 == 1
            anchor, answer = (v, u) if back else (u, v)
            group = range(place // size * size, place // size * size + size)
            streams = (negatives_key(step, at) + 0x9E3779B97F4A7C15 for at in group)
            drawn = [scramble(stream % 2**64) * NODES >> 64 for stream in streams]
            drawn = [n for n in drawn if ((n, anchor, r) if back else (anchor, n, r)) not in known]
            nodes = torch.tensor([answer, *(node for node in drawn if node != anchor)])
            scores = all_scores(model, z, anchor, r, nodes, back)
            if name == "softmax":
                total -= scores.log_softmax(0)[0]
            else:
                others = F.softplus(scores[1:]).sum() / max(len(scores) - 1, 1)
                total += (F.softplus(-scores[0]) + others) / 2
        return total / len(links)

    return loss_at


def check_gradients():
    for model, decoder, size, loss in [
        ("gcn --layers 2", "cosine", 1, "bce"),
        ("sage", "dot", 7, "bce"),
        ("gin", "mlp", 3, "softmax"),
        ("rgcn --layers 2", "complex", 7, "softmax"),
        ("gat --node-input embedding", "distmult", 2, "bce"),
    ]:
        flags = f"--dataset typed --edge-type likes --model {model} --decoder {decoder}"
        flags += f" --negatives {size} --link-loss {loss}"
        check_steps(flags, link_loss(size, loss, model.startswith("rgcn")))


def check_nothing_leaks():
    for flags in ("", "--directed"):
        graphs = [
            TrainingGraph(edgewise(f"train --dataset friends.csv {flags} {seed} --epochs 1")["run"])
            for seed in ("", "--seed 1")
        ]
        for graph in graphs:
            is_link = graph.labels == 1
            shares = [float(graph.part(part)[is_link].float().mean()) for part in PARTS]
            assert np.allclose(shares, [0.85, 0.05, 0.1], atol=0.005), shares
            assert graph.apart_from(~graph.part("train") & is_link).all()
            assert graph.apart_from(graph.part("train")).sum() == 1, "only the loop is no link"
            assert not {(u, v) for u, v, _ in graph.triples(~is_link)} & set(FRIENDS)
        assert graphs[0].edges.tolist() != graphs[1].edges.tolist()

    # Each edge is given twice in each direction, or with its reverse under another name.
    ends = torch.randint(2000, (2, 12000)).numpy()
    both = np.tile(np.concatenate([ends, ends[::-1]], axis=1), 2)
    np.savez("random.npz", edge_index=both, x=torch.randn(2000, 16).numpy())
    rows = [row for u, v in ends.T for row in ((u, v, "cites"), (v, u, "cited by"))]
    write("mirrored.csv", [("source", "target", "relation"), *rows[7:]])
    for flags in (
        "random.npz",
        "random.npz --directed --model sage --decoder mlp --hidden 16",
        "random.npz --node-input spectral --hidden 64",
        "random.npz --node-input degree --model gin --decoder dot --hidden 16",
        "mirrored.csv --edge-type cites --model gcn --decoder cosine --hidden 64",
    ):
        score = edgewise(f"train --dataset {flags} --epochs 5 --metric roc_auc")["test"]
        assert abs(score - 0.5) < 0.04, (flags, score)


def check_given_splits():
    """The same split and negatives, as files, as columns and in OGB's layout."""
    links = sorted({(min(pair), max(pair)) for pair in edges})
    absent = [(u, v) for u, v in random_pairs(NODES, NODES, 400) if (u - v) % 6]
    parts = {"train": links[2::3] + links[1::6], "valid": links[::6], "test": links[3::6]}
    negatives = {"train": [], "valid": absent[:100], "test": absent[100:200]}
    rows = [("source", "target", "split", "label")]
    write("ogb/raw/edge.csv", parts["train"])
    write("ogb/raw/num-node-list.csv", [[NODES]])
    write("ogb/raw/num-edge-list.csv", [[len(parts["train"])]])
    Path("ogb/split/time").mkdir(parents=True)
    for name, pairs in parts.items():
        write(f"files/{name}_edges.csv", [("source", "target"), *pairs])
        arrays = {"edge": np.array(pairs)}
        if name != "train":
            write(f"files/{name}_neg.csv", negatives[name])
            arrays["edge_neg"] = np.array(negatives[name])
        torch.save(arrays, f"ogb/split/time/{name}.pt")
        rows += [(*p, name, 1) for p in pairs] + [(*p, name, 0) for p in negatives[name]]
    write("columns.csv", rows)
    write("typo.csv", [*rows[:3], (1, 7, "trian", 1), *rows[3:]])
    assert "line 4: 'trian'" in refusal("data import typo.csv")

    flags = "--task link-prediction --epochs 2 --hidden 8 --metric hits@10"
    results = [edgewise(f"train --dataset {name} {flags}") for name in ("files", "columns.csv")]
    run, model = exported(f"--dataset ogb {flags}")
    assert results[0]["scores"] == results[1]["scores"] == edgewise(f"runs show {run}")["scores"]

    def scores_of(pairs):
        z = TrainingGraph(run).embeddings(model)
        return model.decode(z, torch.as_tensor(pairs).reshape(-1, 2).T).detach()

    tenth_best = scores_of(negatives["test"]).topk(10).values[-1]
    assert abs((scores_of(parts["test"]) > tenth_best).double().mean() - results[0]["test"]) < 1e-9

    for name, pairs in parts.items():
        sources, targets = torch.tensor(pairs).T
        others = (targets[:, None] + torch.randint(1, 6, (len(pairs), 9))) % NODES
        arrays = {"source_node": sources, "target_node": targets}
        arrays |= {} if name == "train" else {"target_node_neg": others}
        torch.save(arrays, f"ogb/split/time/{name}.pt")
    run, model = exported("--dataset ogb --epochs 2 --hidden 8 --metric mrr")
    rivals = scores_of(torch.stack([sources[:, None].expand_as(others), others], dim=2))
    ranks = 1 + (rivals.view(-1, 9) > scores_of(parts["test"])[:, None]).sum(1)
    assert abs((1 / ranks).mean() - edgewise(f"runs show {run}")["test"]) < 1e-6


def follow_how_to():
    results = [edgewise(command) for command in how_to_commands("links.md")]
    trained = [result for result in results if "task" in result and "test" in result]
    assert [result["metric"] for result in trained] == ["roc_auc", "hits@20", "mrr"]
    for result in trained:
        assert result["task"] == "link-prediction" and not result["warnings"], result["warnings"]
    assert trained[0]["test"] > 0.85


def check_refusals():
    write("people/nodes.csv", [("id", "age"), *((n, 20.5 + n % 7) for n in range(NODES))])
    write("people/edges.csv", FRIENDS)
    assert "age" in (message := refusal("train --dataset people")) and "link-prediction" in message
    command = "train --dataset people --task link-prediction --epochs 1"
    before = edgewise(command)
    edgewise(f"predict {before['run']} --out people/links.csv")
    assert edgewise(command)["dataset_checksum"] == before["dataset_checksum"]
    for flags, words in {
        "friends.csv --task node-classification": "is for link prediction",
        "friends.csv --task edge-regression": "--label",
        "friends.csv --metric accuracy": "mrr",
        "friends.csv --metric hits@0": "hits@10",
        "friends.csv --folds 3": "--seeds",
        "friends.csv --sampler cluster": "neighbor",
        "friends.csv --decoder complex --hidden 7": "even",
        "typed --edge-type hates": "likes",
    }.items():
        assert words in refusal(f"train --dataset {flags}"), flags
    edgewise("data generate demo --nodes 200 --name plain")
    run = edgewise("train --dataset plain --epochs 1")["run"]
    assert "--top-k is for link prediction" in refusal(f"predict {run} --top-k 3 --out q.csv")
    assert edgewise("train --dataset plain --task link-prediction --epochs 1")["test"] > 0


write_datasets()
follow_how_to()
check_scores("--dataset friends.csv --layers 2", torch.arange(NODES), is_symmetric=True)
check_scores("--dataset friends.csv --decoder mlp", torch.arange(NODES), is_symmetric=True)
check_recommendations()
check_facts()
check_forms_of_triples()
check_gradients()
check_nothing_leaks()
check_given_splits()
check_ranks_and_resume(
    "--dataset typed --edge-type knows --model gcn --neighbors 3,3 --batch-size 99 --negatives 8",
    ["--micro-batches 5", "--ranks 2", "--ranks 2 --partitioner metis", "--sampler-cores 0"],
)
check_refusals()
