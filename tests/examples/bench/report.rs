//! Figures, their targets, and how they are printed.

use std::process::ExitCode;

#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtMost(f64),
    AtLeast(f64),
    None,
}

#[derive(Default)]
pub(crate) struct Report {
    met: usize,
    missed: usize,
    not_run: usize,
}

impl Report {
    pub(crate) fn heading(&self, title: &str) {
        println!("\n{title}");
    }

    /// Prints a figure, with the measurements that it came from.
    pub(crate) fn row(&mut self, name: &str, figure: f64, target: Target, detail: &str) {
        let verdict = match target {
            Target::AtMost(most) => self.judge(figure <= most, &format!("<= {most}")),
            Target::AtLeast(least) => self.judge(figure >= least, &format!(">= {least}")),
            Target::None => String::new(),
        };
        println!("  {name:<44} {figure:>8.2}  {verdict:<15} {detail}");
    }

    pub(crate) fn not_run(&mut self, name: &str, why: &str) {
        self.not_run += 1;
        println!("  {name:<44}  NOT RUN: {why}");
    }

    pub(crate) fn peak_memory(&mut self, name: &str, pid: u32, target: Target) {
        match peak_megabytes(pid) {
            Some(peak) => self.row(name, peak, target, ""),
            None => self.not_run(name, "it needs Linux's /proc"),
        }
    }

    pub(crate) fn conclude(&self) -> ExitCode {
        println!("\nTargets: {} met, {} missed, {} not run.", self.met, self.missed, self.not_run);
        if self.missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    fn judge(&mut self, is_met: bool, target: &str) -> String {
        *if is_met { &mut self.met } else { &mut self.missed } += 1;
        format!("{} {target}", if is_met { "met" } else { "MISSED" })
    }
}

/// The most memory that a process has had resident, which only Linux tells.
pub(crate) fn peak_megabytes(pid: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Some(peak?.trim().parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// Two things measured by turns, so that a change in the machine's speed touches both alike.
pub(crate) struct Comparison {
    /// The median of the rounds' own ratios, first to second.
    pub(crate) ratio: f64,
    /// The median of each.
    pub(crate) medians: [f64; 2],
}

impl Comparison {
    /// `measure` is given 0 or 1. A first round warms both up, and is not counted.
    pub(crate) async fn of(rounds: usize, mut measure: impl AsyncFnMut(usize) -> f64) -> Self {
        let mut pairs = vec![[0.0; 2]; 1 + rounds];
        for (round, pair) in pairs.iter_mut().enumerate() {
            for side in [round % 2, 1 - round % 2] {
                pair[side] = measure(side).await;
            }
        }
        let median_of = |pick: fn(&[f64; 2]) -> f64| median(pairs[1..].iter().map(pick).collect());
        let medians = [median_of(|pair| pair[0]), median_of(|pair| pair[1])];
        Self { ratio: median_of(|pair| pair[0] / pair[1]), medians }
    }

    pub(crate) fn detail(&self, decimals: usize, unit: &str) -> String {
        format!("{:.decimals$} against {:.decimals$} {unit}", self.medians[0], self.medians[1])
    }
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
