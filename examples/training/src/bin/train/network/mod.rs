//! Trains the network by gradient descent, with the steps of AdamW.
//!
//! It is written out by hand since a position touches only a few hundred short rows of two tables,
//! which a general tensor library handles poorly on a CPU.

mod pass;
mod row;
mod samples;
mod tables;
mod trunk;
mod weights;

use crate::games::Played;
use anyhow::{Context, Result, ensure};
use pass::Pass;
use rayon::prelude::*;
use samples::{Encoder, Sample};
use std::fs;
use std::path::{Path, PathBuf};
use tables::{Expansion, Tables};
use weights::Weights;

/// One game in this many is held out, whole, to measure the error.
const HELD_OUT: usize = 25;
/// A batch is shared among this many workers on any machine, so that the sums come in one order.
const WORKERS: usize = 2;
const BATCH: usize = 2048;
const WARM_UP_STEPS: f32 = 100.0;
const DECAY: f32 = 0.02;
/// How much a step keeps of the mean gradient, and of its mean square.
const MEAN_KEPT: f32 = 0.9;
const SQUARE_KEPT: f32 = 0.99;

#[derive(clap::Args)]
pub struct Schedule {
    /// How often each position is seen
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// The first learning rate, which falls evenly to zero
    #[arg(long, default_value_t = 0.01)]
    rate: f32,
    /// Chooses the first weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Go on from the weights in this file, instead of random ones
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

fn read_weights(file: &Path) -> Result<Weights> {
    fs::read_to_string(file)?.parse()
}

struct Worker {
    pass: Pass,
    gradients: Box<Weights>,
    table_gradients: Tables,
}

struct Trainer {
    weights: Box<Weights>,
    means: Box<Weights>,
    squares: Box<Weights>,
    steps: i32,
    expansion: Expansion,
    tables: Tables,
    workers: [Worker; WORKERS],
}

pub fn train(games: &[Played], schedule: &Schedule) -> Result<()> {
    ensure!(games.len() >= HELD_OUT, "training needs at least {HELD_OUT} games");
    let mut random = fastrand::Rng::with_seed(schedule.seed);
    let weights = match &schedule.from {
        Some(file) => Box::new(read_weights(file).with_context(|| file.display().to_string())?),
        None => Weights::random(&mut random),
    };
    let encoder = Encoder::new();
    let mut training = samples(games, &encoder, |index| index % HELD_OUT != 0);
    let held_out = samples(games, &encoder, |index| index % HELD_OUT == 0);
    eprintln!("{} positions, and {} held out", training.len(), held_out.len());

    let expansion = Expansion::new(training.iter().chain(&held_out), encoder.swapped_states());
    let mut trainer = Trainer::new(weights, expansion);
    eprintln!("at the start: {}", trainer.report(&held_out));
    let all_steps = (schedule.epochs * training.len().div_ceil(BATCH)) as f32;
    for epoch in 1..=schedule.epochs {
        random.shuffle(&mut training);
        for batch in training.chunks(BATCH) {
            let step = trainer.steps as f32;
            let share = ((step + 1.0) / WARM_UP_STEPS).min(1.0 - step / all_steps);
            trainer.step(batch, schedule.rate * share);
        }
        eprintln!("epoch {epoch}: {}", trainer.report(&held_out));
    }
    print!("{}", trainer.weights);
    Ok(())
}

fn samples(games: &[Played], encoder: &Encoder, is_wanted: fn(usize) -> bool) -> Vec<Sample> {
    let encode = |(_, game): (usize, &Played)| {
        let mut samples = Vec::new();
        game.replay(|game, label| samples.push(encoder.sample(game, label)));
        samples
    };
    games
        .par_iter()
        .enumerate()
        .filter(|&(index, _)| is_wanted(index))
        .flat_map_iter(encode)
        .collect()
}

impl Trainer {
    fn new(weights: Box<Weights>, expansion: Expansion) -> Self {
        let worker = |_| Worker {
            pass: Pass::new(),
            gradients: Weights::zero(),
            table_gradients: Tables::zero(),
        };
        let mut tables = Tables::zero();
        expansion.forward(&weights, &mut tables);
        Self {
            weights,
            means: Weights::zero(),
            squares: Weights::zero(),
            steps: 0,
            expansion,
            tables,
            workers: std::array::from_fn(worker),
        }
    }

    fn step(&mut self, batch: &[Sample], rate: f32) {
        let shares = batch.par_chunks(batch.len().div_ceil(WORKERS));
        self.workers.par_iter_mut().zip(shares).for_each(|(worker, share)| {
            let Worker { pass, gradients, table_gradients } = worker;
            for sample in share {
                pass.forward(&self.weights, &self.tables, sample);
                pass.backward((&self.weights, &self.tables), (gradients, table_gradients), sample);
            }
            self.expansion.backward(&self.weights, table_gradients, gradients);
        });

        self.steps += 1;
        let unbiased = 1.0 / (1.0 - SQUARE_KEPT.powi(self.steps));
        let mut shares = self.workers.each_mut().map(|worker| worker.gradients.numbers());
        let moments = self.means.numbers().iter_mut().zip(self.squares.numbers());
        for (index, (weight, (mean, square))) in
            self.weights.numbers().iter_mut().zip(moments).enumerate()
        {
            // The last term keeps an unused weight's moments from becoming subnormal, which is slow.
            let gradient =
                shares.iter_mut().map(|share| std::mem::take(&mut share[index])).sum::<f32>()
                    + 1e-12;
            *mean = MEAN_KEPT * *mean + (1.0 - MEAN_KEPT) * gradient;
            *square = SQUARE_KEPT * *square + (1.0 - SQUARE_KEPT) * gradient * gradient;
            *weight -= rate * (*mean / ((*square * unbiased).sqrt() + 1e-3) + DECAY * *weight);
        }
        self.weights.keep_in_range();
        self.expansion.forward(&self.weights, &mut self.tables);
    }

    fn report(&mut self, samples: &[Sample]) -> String {
        let pass = &mut self.workers[0].pass;
        let errors: Vec<_> = samples
            .iter()
            .map(|sample| pass.forward(&self.weights, &self.tables, sample))
            .collect();
        let mean = |errors: Vec<f32>| {
            errors.iter().copied().map(f64::from).sum::<f64>() / errors.len() as f64
        };
        let value = mean(errors.iter().map(|errors| errors.value).collect());
        let policy = mean(errors.iter().filter_map(|errors| errors.policy).collect());
        format!("squared error {value:.5}, move loss {policy:.4}")
    }
}
