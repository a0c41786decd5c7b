//! Fits a network to samples by gradient descent, with Adam's step sizes.

use serde::{Deserialize, Serialize};

use seega::Size;
use seega::internals::Rng;
use seega::internals::features::Features;
use seega::internals::network::{BANK, DAMPING, HIDDEN, Layout, Prediction, STEP, VIEWS, dot, filter_rows, positive};
use seega::internals::score::{self, BEND, WIPEOUT};
use seega::internals::{Bits, bit_index};

const BATCH: usize = 128;
/// Draws idle weights to zero, where they add neither noise to a score nor bytes to the download.
const DECAY: f32 = 0.01;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 * STEP;

/// A position, and what the network should say of it.
pub struct Sample<B> {
    /// Ours, then theirs.
    pub stones: [B; 2],
    pub features: Features,
    /// What the evaluator adds to the network's prediction.
    pub count: Prediction,
    pub margin: Option<f32>,
    pub utility: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Trainer {
    weights: Vec<f32>,
    /// For each weight, running means of its gradient and of the square of that.
    moments: Vec<(f32, f32)>,
}

impl Trainer {
    pub fn new(size: Size, rng: &mut Rng) -> Self {
        let layout = Layout::of(size);
        let reach = |index| if layout.filters.contains(&index) { 2.0 / f32::from(size.width()) } else { 0.25 };
        let weights: Vec<_> =
            (0..layout.outputs.end).map(|index| reach(index) * rng.spread(1000) as f32 / 1000.0).collect();
        Self::with(weights)
    }

    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::with(bytes.iter().map(|byte| STEP * f32::from(byte.cast_signed())).collect())
    }

    fn with(weights: Vec<f32>) -> Self {
        Self { moments: vec![(0.0, 1e-4); weights.len()], weights }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.weights.iter().map(|weight| ((weight / STEP).round() as i8).cast_unsigned()).collect()
    }

    /// Goes through the samples once, in a random order.
    pub fn train_epoch<B: Bits>(&mut self, samples: &mut [Sample<B>], rate: f32, rng: &mut Rng) {
        rng.shuffle(samples);
        let mut pass = Backpropagation::new(B::SIZE);
        for batch in samples.chunks_exact(BATCH) {
            // The gradient is taken at the weights as they will be stored, so that rounding them costs nothing.
            let rounded = self.weights.iter().map(|weight| (weight / STEP).round_ties_even() * STEP);
            pass.weights.iter_mut().zip(rounded).for_each(|(slot, weight)| *slot = weight);
            pass.gradient.fill(0.0);
            batch.iter().for_each(|sample| pass.add(sample));
            for ((weight, (mean, square)), sum) in self.weights.iter_mut().zip(&mut self.moments).zip(&pass.gradient) {
                let gradient = sum / BATCH as f32;
                // The tiny terms keep an idle weight's means from sinking into the slow, subnormal numbers.
                *mean += 0.1 * (gradient - *mean) + 1e-20;
                *square += 0.002 * (gradient * gradient - *square) + 1e-18;
                *weight =
                    (*weight - rate * (*mean / square.sqrt() + DECAY * *weight)).clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        }
    }
}

/// The network of `evaluation/network.rs` in floating point, run forwards and then backwards.
struct Backpropagation {
    layout: Layout,
    /// By a stone's bit, then its owner.
    rows: Vec<[[usize; VIEWS]; 2]>,
    weights: Vec<f32>,
    gradient: Vec<f32>,
}

impl Backpropagation {
    fn new(size: Size) -> Self {
        let layout = Layout::of(size);
        let mut rows = vec![[[0; VIEWS]; 2]; u128::BITS as usize];
        for square in size.squares() {
            rows[bit_index(size, square)] = [0, 1].map(|owner| filter_rows(size, owner, square));
        }
        Self { rows, weights: vec![0.0; layout.outputs.end], gradient: vec![0.0; layout.outputs.end], layout }
    }

    fn add<B: Bits>(&mut self, sample: &Sample<B>) {
        let Layout { banks, ref filters, ref hidden, ref outputs } = self.layout;
        let mut active = vec![[filters.end / BANK / banks - 1; VIEWS]];
        for (owner, stones) in sample.stones.into_iter().enumerate() {
            active.extend(stones.each().map(|stone| self.rows[stone.index()][owner]));
        }
        let active_rows = |bank: usize, view: usize| active.iter().map(move |rows| rows[view] * banks + bank);
        let filter_weights = self.weights[filters.clone()].as_chunks::<BANK>().0;
        let hidden_weights = self.weights[hidden.clone()].as_chunks::<HIDDEN>().0;
        let output_weights = self.weights[outputs.clone()].as_chunks::<HIDDEN>().0;

        let (mut responses, mut inputs, mut units) = (vec![[[0.0; BANK]; VIEWS]; banks], Vec::new(), [0.0; HIDDEN]);
        for (bank, views) in responses.iter_mut().enumerate() {
            let mut pooled = [0.0; BANK];
            for (view, response) in views.iter_mut().enumerate() {
                let mut sum = [0.0; BANK];
                active_rows(bank, view).for_each(|row| add_scaled(&mut sum, &filter_weights[row], 1.0));
                *response = sum.map(positive);
                add_scaled(&mut pooled, response, DAMPING);
            }
            inputs.extend(pooled);
        }
        inputs.extend(sample.features.into_iter().chain([1.0]));
        inputs.iter().zip(hidden_weights).for_each(|(&input, row)| add_scaled(&mut units, row, input));
        let units = units.map(positive);
        let errors =
            errors(Prediction::from_outputs([0, 1].map(|output| dot(&units, &output_weights[output]))), sample);

        let mut unit_errors = [0.0; HIDDEN];
        for (output, row) in self.gradient[outputs.clone()].as_chunks_mut::<HIDDEN>().0.iter_mut().enumerate() {
            add_scaled(row, &units, errors[output]);
            add_scaled(&mut unit_errors, &output_weights[output], errors[output]);
        }
        let unit_errors = where_active(unit_errors, &units);
        for (row, input) in self.gradient[hidden.clone()].as_chunks_mut::<HIDDEN>().0.iter_mut().zip(inputs) {
            add_scaled(row, &unit_errors, input);
        }
        let filter_gradient = self.gradient[filters.clone()].as_chunks_mut::<BANK>().0;
        for (bank, views) in responses.iter().enumerate() {
            let errors =
                std::array::from_fn(|filter| DAMPING * dot(&hidden_weights[bank * BANK + filter], &unit_errors));
            for (view, response) in views.iter().enumerate() {
                let errors = where_active(errors, response);
                active_rows(bank, view).for_each(|row| add_scaled(&mut filter_gradient[row], &errors, 1.0));
            }
        }
    }
}

fn errors<B>(prediction: Prediction, sample: &Sample<B>) -> [f32; 2] {
    let score = sample.count.score + prediction.score;
    // In a game that is nearly decided, utility hardly moves. What little it does must count for more.
    let emphasis = (score.abs() / BEND).clamp(1.0, 4.0);
    let margin_error = sample.margin.map_or(0.0, |margin| sample.count.margin + prediction.margin - margin);
    [emphasis * (score::utility(score) - sample.utility) / WIPEOUT as f32, margin_error]
}

#[inline]
fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], scale: f32) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

#[inline]
fn where_active<const N: usize>(errors: [f32; N], activity: &[f32; N]) -> [f32; N] {
    std::array::from_fn(|index| if activity[index] > 0.0 { errors[index] } else { 0.0 })
}
