"""Trains a small AlphaZero-style player on 9x9, and plays it against the engine's first level. It needs JAX and Optax.

Careful play draws on so small a board. So after self-play it spars with that level, and a draw then counts against it.
"""

import argparse
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
import optax  # type: ignore[import-untyped]
from numpy.typing import NDArray
from rookfive import gomoku

SIDE = 9
AREA = SIDE * SIDE
SHAPES = [(3, 3, 17, 32), (3, 3, 32, 32), (3, 3, 32, 32), (32, 1), (64, 32), (32, 1)]
LAYOUT = ("NHWC", "HWIO", "NHWC")
EXPLORATION = 1.5
LONGEST = 44  # A game in training is drawn at this many stones, as filling the board teaches nothing.
Array = NDArray[Any]
Weights = list[jax.Array]
random = np.random.default_rng(0)


def inputs(batch: gomoku.Batch, engine: Array) -> Array:
    """The stones, whose side the engine has (1 for X, 2 for O, 0 in self-play), and both players' threats."""
    mover, threats = batch.to_move[:, None, None, None], batch.threats
    threats = np.where(mover == 1, threats, threats[:, ::-1])
    sides = np.broadcast_to(engine[:, None, None, None] == np.concatenate([mover, 3 - mover], axis=1), threats.shape)
    return np.concatenate([batch.planes(dtype=np.bool_), sides, *(threats >= n for n in (1, 2, 3, 4, 6, 8))], axis=1)


@jax.jit
def network(weights: Weights, planes: Array) -> tuple[jax.Array, jax.Array]:
    """The logits of the moves, and the mover's value from -1 to 1."""
    *kernels, policy, hidden, value = weights
    features = jnp.moveaxis(planes, 1, -1).astype(jnp.float32)
    for kernel in kernels:
        features = jax.nn.relu(jax.lax.conv_general_dilated(features, kernel, (1, 1), "SAME", None, None, LAYOUT))
    pooled = jnp.concatenate([features.mean(axis=(1, 2)), features.max(axis=(1, 2))], axis=1)
    return (features @ policy).reshape(-1, AREA), jnp.tanh(jax.nn.relu(pooled @ hidden) @ value)[:, 0]


def evaluate(weights: Weights, batch: gomoku.Batch, engine: Array) -> tuple[Array, Array]:
    """The priors and the values. A finished game has no moves, and its mover has lost or drawn."""
    logits, values = map(np.asarray, network(weights, inputs(batch, engine)))
    priors = (np.exp(logits - logits.max(axis=1, keepdims=True)) + 1e-9) * batch.legal.reshape(-1, AREA)
    outcomes = batch.outcomes
    return priors / (priors.sum(axis=1, keepdims=True) + 1e-30), np.where(outcomes == 0, values, -1.0 * (outcomes != 3))


def search(weights: Weights, roots: gomoku.Batch, engine: Array, simulations: int, noise: float) -> tuple[Array, Array]:
    """Grows a tree from each root, all in step. Returns the visits of the roots' moves, and a better policy."""
    count, trees = len(roots), np.arange(len(roots))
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
        planes, moved = inputs(batch, engine), batch.to_move == engine
        replies = gomoku.best(batch.boards, level=1).moves
        played.append((planes, np.eye(AREA)[replies], moved, batch.step(replies, where=moved), 0.5 * moved))
        planes, moved = inputs(batch, engine), batch.outcomes == 0
        visits, policy = search(weights, batch, engine, 16, noise=0.3)
        ends = batch.step(sample(visits * policy), where=moved)
        ends[(ends == 0) & (np.count_nonzero(batch.boards, axis=(1, 2)) >= LONGEST)] = 3
        played.append((planes, policy, moved, ends, -0.5 * (engine > 0)))
        batch.reset(ends != 0)
    planes, policies, moved, outcomes, draws = map(np.array, zip(*played, strict=True))
    results = np.full((len(played) + 1, len(batch)), np.nan)
    for step in reversed(range(len(played))):
        result = np.choose(outcomes[step], [-0.98 * results[step + 1], 1, 1, draws[step]])
        results[step] = np.where(moved[step], result, results[step + 1])
    known = moved & ~np.isnan(results[:-1])
    return planes[known], policies[known], results[:-1][known]


def loss(weights: Weights, planes: Array, policies: Array, results: Array) -> jax.Array:
    logits, values = network(weights, planes)
    return jnp.mean(optax.softmax_cross_entropy(logits, policies) + (values - results) ** 2)


def train(rounds: int, trees: int) -> Weights:
    weights = [jnp.asarray(random.normal(0, np.prod(shape[:-1]) ** -0.5, shape)) for shape in SHAPES]
    weights[0] = weights[0].at[:, :, 3:5].set(0)  # So sparring starts from what self-play has taught.
    optimizer = optax.adam(optax.linear_schedule(3e-3, 1e-4, rounds * trees * 2 // 3, rounds * trees // 3))
    state, update, gradient = optimizer.init(weights), jax.jit(optimizer.update), jax.jit(jax.value_and_grad(loss))
    batch, played = gomoku.Batch(trees, SIDE), []
    for number in range(1, rounds + 1):
        # A beginner would lose every game to the engine, and learn nothing from it.
        played.append(play(weights, batch, np.resize([0, 1, 1, 2], trees) * (number > rounds * 0.4), steps=50))
        planes, policies, results = map(np.concatenate, zip(*played[-4:], strict=True))
        for _ in range(trees):
            chosen, symmetry = random.integers(len(planes), size=256), random.integers(8, size=256)
            turned = gomoku.turn_boards(planes[chosen], symmetry), gomoku.turn_policies(policies[chosen], symmetry)
            error, gradients = gradient(weights, *turned, results[chosen])
            steps, state = update(gradients, state)
            weights = optax.apply_updates(weights, steps)
        print(f"round {number}: loss {error:.3f}", flush=True)
    return weights


def match(weights: Weights, games: int) -> int:
    """The wins against level 1, with each colour in turn."""
    batch, engine, wins = gomoku.Batch(games, SIDE), 2 - np.arange(games) % 2, 0
    prepare(batch)
    while len(engine):
        batch.step(gomoku.best(batch.boards, level=1).moves, where=batch.to_move == engine)
        outcomes = batch.step(search(weights, batch, engine, 320, noise=0)[0].argmax(axis=1))
        wins += int((outcomes == 3 - engine).sum())
        batch, engine = batch[outcomes == 0], engine[outcomes == 0]
    return wins


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for flag, default in [("--rounds", 40), ("--trees", 128), ("--games", 100)]:
        parser.add_argument(flag, type=int, default=default)
    options = parser.parse_args()
    print(f"won {match(train(options.rounds, options.trees), options.games)} of {options.games} against level 1")
