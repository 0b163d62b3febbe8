"""Splits by time and by group. Nothing from the future may reach a target."""

import os
import random
import sys
from datetime import date, timedelta
from pathlib import Path

import torch
from pair_support import table, write
from support import arrays_of, assert_close, called, edgewise, exported, refusal

os.chdir(sys.argv[1])
NODES = 300
SMALL = "--hidden 8 --layers 2 --epochs 3"


def day(number):
    return date(2020, 1, 1) + timedelta(number)


def write_accounts(folder, changes_after=None):
    """Account n opens on day n. All that happens after the day `changes_after` is drawn anew."""
    draw, other = random.Random(0), random.Random(1)

    def at(number, values):
        now, later = values(draw), values(other)
        return later if changes_after is not None and number > changes_after else now

    def account(each):
        return each.gauss(0, 1) * 50, each.choice("abc"), each.randrange(2)

    def payment(when):
        def values(each):
            ends = each.sample(range(min(when, NODES - 1) + 1), 2)
            return *(f"n{end}" for end in ends), each.uniform(1, 9), each.lognormvariate(0, 2)

        return *at(when, values), day(when)

    accounts = ((f"n{n}", day(n), f"c{n % 40}", *at(n, account)) for n in range(NODES))
    headings = ("id", "opened", "customer", "balance", "plan", "label")
    write(f"{folder}/nodes.csv", [headings, *accounts])
    payments = [payment(1 + number // 4) for number in range(4 * NODES)]
    write(f"{folder}/edges.csv", [("source", "target", "weight", "amount", "paid"), *payments])


def write_datasets():
    write_accounts("accounts")
    edgewise("data import accounts --split-by opened")


def check_the_parts():
    graph = arrays_of("data export accounts")
    days = torch.arange(NODES)
    assert graph["train_mask"].equal(days < 180) and graph["test_mask"].equal(days >= 240)
    edgewise("data import accounts --split-by customer --name grouped")
    graph = arrays_of("data export grouped")
    groups = [set((days[graph[f"{part}_mask"]] % 40).tolist()) for part in ("train", "val", "test")]
    assert sum(map(len, groups)) == len(set.union(*groups)) == 40
    assert abs(len(groups[0]) - 24) <= 1 and abs(len(groups[2]) - 8) <= 1
    assert "folds" in refusal("data import accounts --split-by opened --folds 3 --name bad")
    write("serial.csv", [("source", "target", "paid"), *((n, n + 1, 45000 + n) for n in range(99))])
    assert "times or groups" in refusal("data import serial.csv --split-by paid")
    assert edgewise("data import serial.csv --column paid=time")["split_by_time"]
    assert "openend" in refusal("data import accounts --split-by openend --name bad")
    assert "follows time" in refusal("train --dataset accounts --sampler cluster")


def check_later_edges_give_nothing_away():
    """Each case is filed under its verdict, a day before it opens or a day after."""
    draw = random.Random(0)
    verdicts = [draw.randrange(2) for _ in range(1000)]
    cases = ((f"n{n}", day(n), draw.gauss(0, 1), label) for n, label in enumerate(verdicts))
    files = [(f"file{label}", day(-9), 10 * label - 5, "") for label in range(2)]
    rows = [("id", "opened", "size", "label"), *files, *cases]
    scores = {}
    for delay in (0, 1):
        write(f"cases{delay}/nodes.csv", rows)
        filed = ((f"n{n}", f"file{label}", day(n + delay)) for n, label in enumerate(verdicts))
        write(f"cases{delay}/edges.csv", [("source", "target", "filed"), *filed])
        flags = "--split-by opened --model sage --epochs 30 --metric accuracy"
        scores[delay] = edgewise(f"train --dataset cases{delay} {flags}")["test"]
    assert scores[0] > 0.95 and scores[1] < 0.6, scores
    edgewise("data import cases1 --name shuffled")
    assert edgewise("train --dataset shuffled --model sage --epochs 30")["test"] > 0.95


def check_each_target_sees_its_own_day(flags):
    """PyG's model, on only the edges up to a node's time, must give that node's prediction."""
    run, model = exported(f"--dataset accounts {SMALL} --neighbors=-1,-1 {flags}")
    graph = arrays_of("data export accounts")
    rows = table(f"predict {run} --probabilities")
    ours = torch.tensor([[float(cell) for cell in list(row.values())[-2:]] for row in rows])
    expected = [
        called(model, graph, graph["edge_time"] <= time)[node].softmax(0)
        for node, time in enumerate(graph["time"])
    ]
    assert_close(ours, torch.stack(expected), flags)
    right = sum(
        row["prediction"] == str(int(y))
        for row, y in zip(rows[240:], graph["y"][240:], strict=True)
    )
    assert abs(edgewise(f"runs show {run}")["test"] - right / 60) < 1e-9


def check_the_future_changes_no_weight(split, last_day, flags):
    name = f"later{last_day}"
    write_accounts(name, last_day)
    results = []
    for dataset in ("accounts/", f"{name}/"):
        run, model = exported(f"--dataset {dataset} {split} {SMALL} --eval-every 0 {flags}")
        results.append((model.state_dict(), edgewise(f"runs show {run}")["epochs"]))
    (first, epochs), (second, other_epochs) = results
    assert [each["loss"] for each in epochs] == [each["loss"] for each in other_epochs], flags
    assert all(value.equal(second[key]) for key, value in first.items()), flags


def check_new_edges_see_only_their_past():
    run = edgewise(f"train --dataset accounts/ --split-by paid --label amount {SMALL} --model gin")
    predictions = []
    for name, last_day in (("unlabelled", None), ("changed", 100)):
        write_accounts(name, last_day)
        rows = [line.split(",") for line in Path(f"{name}/edges.csv").read_text().splitlines()]
        write(f"{name}/edges.csv", [row[:3] + row[4:] for row in rows])
        rows = table(f"predict {run['run']} --dataset {name}")
        predictions.append(torch.tensor([float(row["prediction"]) for row in rows]))
    assert_close(predictions[0][:400], predictions[1][:400], "the first 100 days", 1e-6)
    assert not predictions[0][400:].allclose(predictions[1][400:])


def check_ranks_and_parts():
    def history(more):
        flags = "--model gcn --batch-size 50 --neighbors 2,2 --optimizer sgd --lr 0.01"
        epochs = edgewise(f"train --dataset accounts {SMALL} {flags} {more}")["epochs"]
        return torch.tensor([[each["loss"], each["valid"]] for each in epochs])

    expected = history("")
    for more in ("--ranks 2", "--ranks 2 --partitioner metis"):
        assert_close(history(more), expected, more, 1e-3)


write_datasets()
check_the_parts()
check_later_edges_give_nothing_away()
check_each_target_sees_its_own_day("--model gcn --metric accuracy")
check_each_target_sees_its_own_day("--model gin --edge-directions --jk cat --metric accuracy")
check_the_future_changes_no_weight("--split-by opened", 179, "--model gcn --neighbors 2,2")
check_the_future_changes_no_weight("--split-by opened", 179, "--model gatv2 --sampler labor")
check_the_future_changes_no_weight("--split-by paid --task link-prediction", 255, "--batch-size 99")
check_the_future_changes_no_weight("--split-by paid --label amount", 255, "--model gin")
check_new_edges_see_only_their_past()
check_ranks_and_parts()
