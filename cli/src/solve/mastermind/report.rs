//! The summary of a study, for people and for scripts.

use std::io::{self, Write};

use gamemaster_solver::mastermind::{Results, Strategy, Study};
use serde_json::{Map, Value, json};

const BAR_WIDTH: u64 = 40;

pub(super) fn json(study: &Study, results: &Results) -> Value {
    let histogram: Map<String, Value> =
        rows(results).map(|(guesses, games)| (guesses.to_string(), games.into())).collect();
    let mut summary = json!({
        "total": results.total(),
        "secrets": results.secrets(),
        "mean": results.mean(),
        "worst": results.worst(),
        "histogram": histogram,
        "strategy": study.strategy.name(),
        "first": results.opening().to_string(),
    });
    if study.max_guesses.is_some() {
        summary["possible"] = true.into();
    }
    if results.is_sample() {
        summary["estimated"] = true.into();
        summary["margin"] = margin(results).into();
    } else if let Some(floor) = study.floor() {
        summary["floor"] = floor.into();
    }
    summary
}

/// The answer where `--max-guesses` are too few.
pub(super) fn impossible(study: &Study, as_json: bool) -> String {
    if as_json {
        return json!({"possible": false, "strategy": study.strategy.name()}).to_string();
    }
    let opening = study.first.map(|first| format!(" that opens with {first}")).unwrap_or_default();
    let only = if study.possible_only { " with possible codes only" } else { "" };
    let most = study.max_guesses.map_or(0, usize::from);
    format!("No strategy{opening} always wins by guess {most}{only} (proven).")
}

pub(super) fn write_text(study: &Study, results: &Results, out: &mut dyn Write) -> io::Result<()> {
    let variant = study.variant;
    let repeats = if variant.repeats() { "repeats" } else { "no repeats" };
    let highlow = if variant.highlow() { ", high/low" } else { "" };
    let (length, top) = (variant.length(), variant.symbols() - 1);
    writeln!(out, "Rules     {length} digits from 0 to {top}, {repeats}{highlow}")?;

    let width = study.width.map(|width| format!(", width {width}")).unwrap_or_default();
    let only = if study.possible_only { ", possible codes only" } else { "" };
    let most = study.max_guesses.map(|most| format!(", won by guess {most}")).unwrap_or_default();
    writeln!(
        out,
        "Strategy  {}{width}{most}{only}, opening {}",
        study.strategy,
        results.opening()
    )?;

    let (secrets, mean) = (results.secrets(), results.mean());
    if results.is_sample() {
        writeln!(out, "Secrets   a sample of {secrets} from {}", variant.code_count())?;
        let margin = margin(results).map(|m| format!(" ± {m:.2} (95%)")).unwrap_or_default();
        writeln!(out, "Mean      about {mean:.2}{margin}")?;
        writeln!(out, "Worst     {} in the sample", results.worst())?;
    } else {
        writeln!(out, "Secrets   {secrets}")?;
        writeln!(out, "Total     {}{}", results.total(), proof(study))?;
        if let Some(floor) = study.floor() {
            let which = if study.first.is_some() { " with this opening" } else { "" };
            writeln!(out, "Floor     {floor} (no strategy{which} totals less)")?;
        }
        writeln!(out, "Mean      {mean:.4}")?;
        writeln!(out, "Worst     {}", results.worst())?;
    }

    writeln!(out, "\nGuesses   Games")?;
    let most = rows(results).map(|(_, games)| games).max().unwrap_or(1);
    for (guesses, games) in rows(results) {
        let bar = "█".repeat((games * BAR_WIDTH).div_ceil(most) as usize);
        writeln!(out, "{}", format!("{guesses:>7} {games:>7}  {bar}").trim_end())?;
    }
    Ok(())
}

/// What the exact search has shown, which is less when its choices were limited.
fn proof(study: &Study) -> &'static str {
    let is_limited = study.first.is_some() || study.possible_only || study.max_guesses.is_some();
    match (study.strategy, is_limited) {
        (Strategy::Optimal, false) => " (proven optimal)",
        (Strategy::Optimal, true) => " (proven least for these options)",
        _ => "",
    }
}

/// The number of games for each number of guesses.
fn rows(results: &Results) -> impl Iterator<Item = (u32, u64)> {
    (1..).zip(results.histogram().iter().copied())
}

/// Half the width of the mean's 95% interval. The normal approximation needs some 30 games.
fn margin(results: &Results) -> Option<f64> {
    let (count, mean) = (results.secrets() as f64, results.mean());
    let squares = rows(results).map(|(n, games)| games as f64 * (f64::from(n) - mean).powi(2));
    (count >= 30.0).then(|| 1.96 * (squares.sum::<f64>() / (count - 1.0) / count).sqrt())
}
