//! Fits the scale of `Analysis::win_rate` to the results of seeded self-play games.
//!
//! `cargo run --release --manifest-path examples/training/Cargo.toml --bin win_rate -- GAMES NODES`

use rookfive::engine::{Engine, Limits, balanced_opening};
use rookfive::gomoku::{Game, Outcome, Rule, Size};
use std::error::Error;

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

/// An evaluation, and what its player went on to score.
struct Sample {
    eval: f64,
    score: f64,
}

fn play(seed: u64, limits: &Limits) -> Result<Vec<Sample>, Box<dyn Error>> {
    let rule = RULES[seed as usize % RULES.len()];
    let mut game = Game::new(Size::STANDARD, rule);
    balanced_opening(Size::STANDARD, rule, seed)
        .into_iter()
        .try_for_each(|point| game.replay(point))?;
    let mut engine = Engine::new();
    let mut evals = Vec::new();
    while game.outcome().is_none() {
        let found = engine.search(&game, limits).ok_or("the board is full")?;
        evals.extend(found.win_in.is_none().then_some((game.to_move(), found.eval)));
        game.play(found.best)?;
    }
    let winner = game.outcome().and_then(Outcome::winner);
    let score = |stone| winner.map_or(0.5, |winner| f64::from(winner == stone));
    Ok(evals
        .into_iter()
        .map(|(stone, eval)| Sample { eval: eval.into(), score: score(stone) })
        .collect())
}

fn log_loss(samples: &[Sample], scale: f64) -> f64 {
    let loss = |Sample { eval, score }: &Sample| {
        let rate = 1.0 / (1.0 + (-eval / scale).exp());
        let rate = rate.clamp(1e-9, 1.0 - 1e-9);
        -score * rate.ln() - (1.0 - score) * (1.0 - rate).ln()
    };
    samples.iter().map(loss).sum::<f64>() / samples.len() as f64
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [games, nodes] = &arguments[..] else { return Err("usage: win_rate GAMES NODES".into()) };
    let limits = Limits::new().with_nodes(nodes.parse()?);
    let mut samples = Vec::new();
    for seed in 0..games.parse()? {
        samples.extend(play(seed, &limits)?);
    }
    let scales = (5..=150).map(|tens| f64::from(10 * tens));
    let losses = scales.map(|scale| (scale, log_loss(&samples, scale)));
    let (scale, loss) = losses.min_by(|a, b| a.1.total_cmp(&b.1)).ok_or("no scale")?;
    println!(
        "{} positions: scale {scale}, log loss {loss:.3}, against {:.3} for a coin",
        samples.len(),
        2f64.ln()
    );
    Ok(())
}
