"""Trains a small AlphaZero-style player on 9x9, and then plays it against the engine's first level.

Careful play draws on so small a board. So after self-play it spars with that level, and a draw then counts against it.

pip install jax optax
python alphazero.py [--rounds N] [--trees N] [--games N]
"""

import argparse
import time
from collections import deque
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from numpy.typing import NDArray
from rookfive import gomoku

SIDE = 9
AREA = SIDE * SIDE
CHANNELS = 32
EXPLORATION = 1.5
Array = NDArray[Any]
Weights = list[jax.Array]
random = np.random.default_rng(0)
optimizer = optax.scale_by_adam()


def inputs(batch: gomoku.Batch, engine: Array) -> Array:
    """The stones, both players' points that make at least a two, a closed three and so on, and whose side the engine has.

    `engine` is 1 where it plays X, 2 where it plays O, and 0 in self-play.
    """
    mover, threats = batch.to_move[:, None, None, None], batch.threats
    threats = np.where(mover == 1, threats, threats[:, ::-1])
    sides = np.broadcast_to(engine[:, None, None, None] == np.concatenate([mover, 3 - mover], axis=1), threats.shape)
    return np.concatenate([batch.planes(dtype=np.bool_), sides, *(threats >= n for n in (1, 2, 3, 4, 6, 8))], axis=1)


def first_weights() -> Weights:
    kernels = [(3, 3, planes, CHANNELS) for planes in (17, CHANNELS, CHANNELS)]
    shapes = [*kernels, (CHANNELS, 1), (2 * CHANNELS, 32), (32, 1)]
    weights = [random.normal(0, np.prod(shape[:-1]) ** -0.5, shape) for shape in shapes]
    weights[0][:, :, 3:5] = 0  # So sparring starts from what self-play has taught.
    return [jnp.asarray(weight) for weight in weights]


@jax.jit
def network(weights: Weights, planes: Array) -> tuple[jax.Array, jax.Array]:
    """The logits of the moves, and the mover's value from -1 to 1."""
    *kernels, policy, hidden, value = weights
    features = jnp.moveaxis(planes, 1, -1).astype(jnp.float32)
    for kernel in kernels:
        features = jax.nn.relu(
            jax.lax.conv_general_dilated(features, kernel, (1, 1), "SAME", None, None, ("NHWC", "HWIO", "NHWC"))
        )
    features = features.reshape(-1, AREA, CHANNELS)
    pooled = jnp.concatenate([features.mean(axis=1), features.max(axis=1)], axis=1)
    return (features @ policy)[..., 0], jnp.tanh(jax.nn.relu(pooled @ hidden) @ value)[:, 0]


def evaluate(weights: Weights, batch: gomoku.Batch, engine: Array) -> tuple[Array, Array]:
    """The priors and the values. A finished game has no moves, and its mover has lost or drawn."""
    logits, values = map(np.asarray, network(weights, inputs(batch, engine)))
    priors = (np.exp(logits - logits.max(axis=1, keepdims=True)) + 1e-9) * batch.legal.reshape(-1, AREA)
    outcomes = batch.outcomes
    return priors / (priors.sum(axis=1, keepdims=True) + 1e-30), np.where(outcomes == 0, values, -1.0 * (outcomes != 3))


def search(weights: Weights, roots: gomoku.Batch, engine: Array, simulations: int, noise: float) -> tuple[Array, Array]:
    """Grows a tree from each root, all in step. Returns the visits of the roots' moves, and a better policy."""
    count = len(roots)
    trees = np.arange(count)
    nodes = gomoku.Batch(count * (simulations + 1), SIDE)  # Each simulation adds a node to each tree.
    priors, visits, totals = np.zeros((3, len(nodes), AREA), dtype=np.float32)
    children = np.zeros((len(nodes), AREA), dtype=np.int32)
    nodes[trees] = roots
    policy, root_values = evaluate(weights, roots, engine)
    priors[trees] = policy + noise * random.dirichlet([0.1] * AREA, count) * (policy > 0)
    for simulation in range(1, simulations + 1):
        path, going, at = [], trees, trees
        parents, moves, depths = np.zeros((3, count), dtype=np.int64)
        while len(going):
            seen = visits[at].sum(axis=1, keepdims=True)
            unseen_value = totals[at].sum(axis=1, keepdims=True) / (1 + seen) - 0.1
            value = np.where(visits[at] > 0, totals[at] / np.maximum(visits[at], 1), unseen_value)
            bonus = EXPLORATION * priors[at] * np.sqrt(1 + seen) / (1 + visits[at])
            move = np.where(priors[at] > 0, value + bonus, -9).argmax(axis=1)
            path.append((going, at, move))
            parents[going], moves[going], depths[going] = at, move, len(path)
            child = children[at, move]
            going, at = going[child > 0], child[child > 0]
        leaves = nodes[parents]
        is_open = leaves.step(moves) == 0
        new = trees + simulation * count
        nodes[new] = leaves
        children[parents[is_open], moves[is_open]] = new[is_open]
        priors[new], values = evaluate(weights, leaves, engine)
        for depth, (going, at, move) in enumerate(path):
            visits[at, move] += 1
            totals[at, move] += values[going] * (-1) ** (depths[going] - depth)
    # So few visits make a poor policy. As in Gumbel AlphaZero, the priors lean toward the moves that did well.
    visits, totals = visits[trees], totals[trees]
    usual = (root_values + totals.sum(axis=1))[:, None] / (1 + simulations)
    policy = policy**0.8 * np.exp(8 * (totals - visits * usual) / (visits + 0.5))
    return visits, policy / (policy.sum(axis=1, keepdims=True) + 1e-30)


def sample(weights: Array) -> Array:
    """An index from each row, with a chance in proportion to its number."""
    return np.asarray((weights / random.exponential(size=weights.shape)).argmax(axis=1))


def prepare(batch: gomoku.Batch) -> None:
    """Starts the new games with two random moves near the middle."""
    is_new = ~batch.boards.any(axis=(1, 2))
    for _ in range(2):
        batch.step(sample((batch.legal * np.pad(np.ones((5, 5)), 2)).reshape(-1, AREA)), where=is_new)


def play(weights: Weights, batch: gomoku.Batch, engine: Array, steps: int) -> tuple[Array, Array, Array]:
    """Plays on in every game, and returns the planes, policies and results of the moves of those that ended."""
    played = []
    for _ in range(steps):
        prepare(batch)
        planes, replies, is_engines = (
            inputs(batch, engine),
            gomoku.best(batch.boards, level=1).moves,
            batch.to_move == engine,
        )
        played.append(
            (planes, np.eye(AREA)[replies], is_engines, batch.step(replies, where=is_engines), 0.5 * is_engines)
        )
        planes, is_ours = inputs(batch, engine), batch.outcomes == 0
        visits, policy = search(weights, batch, engine, 16, noise=0.3)
        played.append(
            (planes, policy, is_ours, batch.step(sample(visits * policy), where=is_ours), -0.5 * (engine > 0))
        )
        batch.reset()
    planes, policies, moved, outcomes, draws = map(np.array, zip(*played, strict=True))
    results = np.full((len(played) + 1, len(batch)), np.nan)
    for step in reversed(range(len(played))):
        result = np.choose(outcomes[step], [-0.98 * results[step + 1], 1, 1, draws[step]])
        results[step] = np.where(moved[step], result, results[step + 1])
    known = moved & ~np.isnan(results[:-1])
    return planes[known], policies[known], results[:-1][known]


@jax.jit
def learn(
    weights: Weights, state: Any, rate: float, planes: Array, policies: Array, results: Array
) -> tuple[Weights, Any, jax.Array]:
    def loss(weights: Weights) -> jax.Array:
        logits, values = network(weights, planes)
        return jnp.mean(optax.softmax_cross_entropy(logits, policies) + (values - results) ** 2)

    error, gradients = jax.value_and_grad(loss)(weights)
    updates, state = optimizer.update(gradients, state, weights)
    return [weight - rate * update for weight, update in zip(weights, updates, strict=True)], state, error


def train(rounds: int, trees: int) -> Weights:
    weights = first_weights()
    state = optimizer.init(weights)
    batch = gomoku.Batch(trees, SIDE)
    recent: deque[tuple[Array, Array, Array]] = deque(maxlen=4)
    started = time.monotonic()
    for number in range(1, rounds + 1):
        # A beginner would lose every game to the engine, and learn nothing from it.
        engine = np.resize([0, 1, 1, 2], trees) * (number > rounds * 0.4)
        recent.append(play(weights, batch, engine, steps=50))
        planes, policies, results = map(np.concatenate, zip(*recent, strict=True))
        rate = 3e-3 * min(1, 1.5 * (1.02 - number / rounds))
        for _ in range(trees):
            chosen, symmetry = random.integers(len(planes), size=256), random.integers(8, size=256)
            turned = gomoku.turn_boards(planes[chosen], symmetry), gomoku.turn_policies(policies[chosen], symmetry)
            weights, state, error = learn(weights, state, rate, *turned, results[chosen])
        print(f"round {number}: loss {error:.3f} after {time.monotonic() - started:.0f} s", flush=True)
    return weights


def match(weights: Weights, games: int) -> int:
    """The wins against level 1, with each colour in turn."""
    batch = gomoku.Batch(games, SIDE)
    ours = 1 + np.arange(games) % 2
    prepare(batch)
    while (batch.outcomes == 0).any():
        batch.step(gomoku.best(batch.boards, level=1).moves, where=batch.to_move != ours)
        batch.step(search(weights, batch, 3 - ours, 320, noise=0)[0].argmax(axis=1))
    return int((batch.outcomes == ours).sum())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, default in [("--rounds", 36), ("--trees", 128), ("--games", 100)]:
        parser.add_argument(flag, type=int, default=default)
    options = parser.parse_args()
    print(f"won {match(train(options.rounds, options.trees), options.games)} of {options.games} against level 1")
