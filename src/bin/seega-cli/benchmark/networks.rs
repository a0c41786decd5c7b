//! What a variant's networks have learned: a match against those of `standard`, with the same search on both sides.

use anyhow::{Context, Result};
use indicatif::ParallelProgressIterator;
use rayon::prelude::*;
use seega::engine::Engine;
use seega::internals::{Model, Rng, Skill, data, limits_of, search_with};
use seega::{Position, Rules, Side, Size, Variant};

/// Both games of a pair begin with the same turns, at random. They come after those that the rules force.
const RANDOM_TURNS: usize = 2;

#[derive(clap::Args)]
pub struct Arguments {
    variant: Variant,
    /// [default: the variant's usual one]
    #[arg(long, value_parser = super::size)]
    size: Option<Size>,
    #[arg(long, default_value_t = 100)]
    pairs: u64,
    /// For each turn
    #[arg(long, default_value_t = 12_000)]
    nodes: u64,
}

pub fn measure(&Arguments { variant, size, pairs, nodes }: &Arguments) -> Result<String> {
    let rules = Rules::new(size.unwrap_or(variant.usual_size())).with_variant(variant);
    let [own, standard] =
        [variant, Variant::Standard].map(|of| Model::new(rules.size(), data::networks(of, rules.size())));
    let pair = |seed| {
        let mut rng = Rng::new(seed);
        let start = opening(rules, &mut rng)?;
        let mut result =
            |side, models| anyhow::Ok(winner(start, models, nodes, &mut rng)?.map(|winner| winner == side));
        Ok([result(Side::Dark, [&own, &standard])?, result(Side::Light, [&standard, &own])?])
    };
    let results = (0..pairs).into_par_iter().progress_count(pairs).map(pair).collect::<Result<Vec<_>>>()?.concat();
    let [won, drawn, lost] =
        [Some(true), None, Some(false)].map(|kind| results.iter().filter(|&&result| result == kind).count());
    let score = (won as f64 + drawn as f64 / 2.0) / results.len().max(1) as f64;
    Ok(format!("+{won} ={drawn} -{lost}: the networks of {variant} score {score:.3}"))
}

fn opening(rules: Rules, rng: &mut Rng) -> Result<Position> {
    let (mut position, mut chosen) = (rules.start(), 0);
    while chosen < RANDOM_TURNS {
        let turns = position.turns();
        chosen += usize::from(turns.len() > 1);
        position = position.play(&turns[rng.below(turns.len())])?;
    }
    Ok(position)
}

/// `models` are Dark's and Light's.
fn winner(mut position: Position, models: [&Model; 2], nodes: u64, rng: &mut Rng) -> Result<Option<Side>> {
    let (mut engine, limits) =
        (Engine::default(), limits_of(Skill { places_exactly: false, ..Skill::BEST }).nodes(nodes));
    while let Some(choice) =
        search_with(&mut engine, models[position.side() as usize], position, limits.seed(rng.next_u64()), &())
    {
        position = position.play(&choice.turn)?;
    }
    Ok(position.outcome().context("the engine has no turn")?.winner)
}
