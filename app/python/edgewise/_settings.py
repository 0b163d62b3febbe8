"""Written by `edgewise reference --python`."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class Settings(TypedDict, total=False):
    """The keywords of `train` and `search`. `edgewise train --help` describes each."""

    task: str
    edge_type: str
    preset: str
    variant: str
    layers: int
    hidden: int
    node_input: str
    encoding: str
    pre_layers: int
    post_layers: int
    jumping_knowledge: str
    residual: bool
    residual_map: bool
    layer_norm: bool
    batch_norm: bool
    pooling: str
    decoder: str
    activation: str
    dropout: float
    input_dropout: float
    embedding_dropout: float
    normalize_features: bool
    self_loops: bool
    gcn_norm: str
    aggregation: str
    heads: int
    attention_dropout: float
    kernels: int
    pseudo_dims: int
    edge_weights: bool
    edge_features: bool
    edge_directions: bool
    edge_dropout: float
    sampler: str
    neighbors: Sequence[int]
    batch_size: int
    negatives: int
    drop_last: bool
    micro_batches: int | Literal["auto"]
    labor_exact: bool
    layer_dependency: bool
    batch_dependency: int
    clusters: int | Literal["auto"]
    clusters_per_batch: int | Literal["auto"]
    roots: int | Literal["auto"]
    walk_length: int
    coverage: int
    points: int
    knn: int
    augment: bool
    epochs: int
    optimizer: str
    lr: float
    momentum: float
    lr_schedule: str
    lr_warmup: int
    clip_grad_norm: float
    weight_decay: float
    label_smoothing: float
    multi_label_loss: str
    link_loss: str
    class_weights: str
    correct_and_smooth: bool
    correction_alpha: float
    smoothing_alpha: float
    propagation_steps: int
    metric: str
    thresholds: str
    tie_break: str
    eval_every: int
    patience: int
    seed: int
    seeds: int
    split: int
    splits: int
    split_seed: int | Literal["auto"]
    ranks: int
    hosts: str
    partitioner: str
    balance: str
    remote_cache: int
    head: str
    sampler_cores: int | Literal["auto"]
    trainer_cores: int | Literal["auto"]
    prefetch: int
    checkpoint_seconds: float
    placement: str
    overlap: bool
    mapping: str
    gpu_cache: str
    feature_type: str
    precision: str
    feature_cache: str
    cache_policy: str
    trials: int
    trial_steps: int | Literal["auto"]
    search: str
    use_tuned: bool
    cpus: str
    memory_limit: str
    stop_after: int
