//! How far a long job has got, shown on standard error if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that counts up to `total` games, and vanishes when it is dropped.
pub(crate) fn games(total: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(total as u64).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is sound"))
}
