//! `glidery identify`.

use std::collections::BTreeMap;
use std::io::Write as _;
use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::io;
use crate::analysis::{Budget, identify_async};
use crate::task::block_on;

#[derive(Serialize)]
struct Report<'a> {
    kind: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    period: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dx: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dy: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lifespan: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    final_population: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    apgcode: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth_period: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    growth_is_estimate: Option<bool>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    census: BTreeMap<String, usize>,
}

pub(super) fn identify(pattern: &Path, json: bool) -> Result<()> {
    let design = io::load(pattern)?;
    let identity = io::with_progress("Looking", |progress| {
        block_on(identify_async(&design.pattern, design.rule, Budget::THOROUGH, progress))
    })?;
    let mut out = std::io::stdout().lock();
    if json {
        let (dx, dy) = identity.shift.unzip();
        let report = Report {
            kind: identity.kind.tag(),
            name: identity.name,
            period: identity.period,
            dx,
            dy,
            lifespan: identity.lifespan,
            final_population: identity.final_population,
            apgcode: identity.apgcode.as_deref(),
            growth: identity.growth.map(|growth| growth.order.tag()),
            growth_period: identity.growth.and_then(|growth| growth.period),
            growth_is_estimate: identity.growth.map(|growth| growth.is_estimate),
            census: identity.census.iter().map(|row| (row.label().to_lowercase(), row.places.len())).collect(),
        };
        return Ok(writeln!(out, "{}", io::json(&report)?)?);
    }
    let (headline, details) = (identity.headline(), identity.details());
    for line in [identity.name, Some(&headline), Some(&details), identity.apgcode.as_deref()]
        .into_iter()
        .flatten()
        .filter(|line| !line.is_empty())
    {
        writeln!(out, "{line}")?;
    }
    if identity.has_census_to_show() {
        identity.census.iter().try_for_each(|row| writeln!(out, "{:>6}  {}", row.places.len(), row.label()))?;
    }
    Ok(())
}
