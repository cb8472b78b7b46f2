//! Draws how much the first guess matters at length 4:
//! `cargo run --release --example mastermind_chart > docs/strategy.svg`.

use std::collections::BTreeSet;
use std::error::Error;

use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_solver::mastermind::{Strategy, Study};

const LEFT: f64 = 56.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 72.0;
const BOTTOM: f64 = 372.0;
/// The means at the bottom and the top of the plot, in tenths of a guess.
const TENTHS: (u32, u32) = (42, 54);

/// The picture brings its own background, so it is legible on a page of either colour.
const STYLE: &str = "\
text { font: 14px system-ui, sans-serif; fill: #1f2328 }
rect { fill: #fff } .grid { stroke: #d8dee4 } .ring { fill: none; stroke: #1f2328 }
.plain { stroke: #bc4c00 } text.plain { fill: #bc4c00; stroke: none }
.highlow { stroke: #0969da } text.highlow { fill: #0969da; stroke: none }
@media (prefers-color-scheme: dark) {
text { fill: #e6edf3 } rect { fill: #0d1117 } .grid { stroke: #30363d } .ring { stroke: #e6edf3 }
.plain { stroke: #f0883e } text.plain { fill: #f0883e }
.highlow { stroke: #58a6ff } text.highlow { fill: #58a6ff } }";

fn main() -> Result<(), Box<dyn Error>> {
    let (plain, highlow) = (Variant::new(4, 10, false, false)?, Variant::new(4, 10, false, true)?);
    let mut means: Vec<(u32, f64)> = Vec::new();
    for number in 0..5000 {
        let opening: Code = format!("{number:04}").parse()?;
        if highlow.check(opening).is_ok() {
            means.push((number, mean(highlow, opening)?));
        }
        eprint!("\r{}%", (number + 1) / 50);
    }
    eprintln!();
    draw(mean(plain, "0123".parse()?)?, &means);
    Ok(())
}

fn mean(variant: Variant, opening: Code) -> Result<f64, Box<dyn Error>> {
    let threads = std::thread::available_parallelism()?;
    let study = Study { first: Some(opening), threads, ..Study::new(variant, Strategy::Entropy) };
    Ok(study.run(|_, _| ())?.mean())
}

fn x(opening: u32) -> f64 {
    (LEFT + (RIGHT - LEFT) * f64::from(opening) / 5000.0).round()
}

fn y(mean: f64) -> f64 {
    let (low, high) = (f64::from(TENTHS.0), f64::from(TENTHS.1));
    (BOTTOM - (BOTTOM - TOP) * (10.0 * mean - low) / (high - low)).round()
}

fn text(x: f64, y: f64, attributes: &str, words: &str) {
    println!(r#"<text x="{x}" y="{y}" {attributes}>{words}</text>"#);
}

fn draw(plain: f64, highlow: &[(u32, f64)]) {
    let title = "The first guess matters only with high/low";
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 730 430" role="img">"#);
    println!("<title>{title}</title>\n<style>\n{STYLE}\n</style>");
    println!(r#"<rect width="730" height="430" rx="6"/>"#);
    text(20.0, 30.0, r#"style="font-size: 17px; font-weight: 600""#, title);
    text(20.0, 52.0, "", "Mean guesses over all 5,040 secrets of length 4, playing on by entropy");

    let (middle, end) = (r#"text-anchor="middle""#, r#"text-anchor="end""#);
    for mean in (TENTHS.0..=TENTHS.1).step_by(2).map(|tenths| f64::from(tenths) / 10.0) {
        println!(r#"<path class="grid" d="M{LEFT} {}H{RIGHT}"/>"#, y(mean));
        text(LEFT - 8.0, y(mean) + 5.0, end, &format!("{mean:.1}"));
    }
    for opening in (0..=5000).step_by(1000) {
        text(x(opening), BOTTOM + 20.0, middle, &format!("{opening:04}"));
    }
    let axis = "First guess (the upper half mirrors this one: 9876 is as good as 0123)";
    text(LEFT.midpoint(RIGHT), BOTTOM + 44.0, middle, axis);

    println!(r#"<path class="plain" stroke-width="3" d="M{LEFT} {}H{RIGHT}"/>"#, y(plain));
    let label = format!("Without high/low: {plain:.2} from any opening");
    text(LEFT + 8.0, y(plain) - 10.0, r#"class="plain""#, &label);

    let dots: BTreeSet<String> =
        highlow.iter().map(|&(opening, mean)| format!("M{} {}h0", x(opening), y(mean))).collect();
    let dots: String = dots.into_iter().collect();
    println!(r#"<path class="highlow" stroke-width="3" stroke-linecap="round" d="{dots}"/>"#);
    text(x(1700), y(4.64), r#"class="highlow""#, "With high/low: a dot for each opening");

    let best = highlow.iter().min_by(|a, b| a.1.total_cmp(&b.1));
    for (&(opening, mean), shift) in highlow.first().into_iter().chain(best).zip([-26.0, 24.0]) {
        let (x, y) = (x(opening), y(mean));
        println!(r#"<circle class="ring" cx="{x}" cy="{y}" r="5" stroke-width="1.5"/>"#);
        text(x + 20.0, y + shift, middle, &format!("{opening:04}: {mean:.2}"));
    }
    println!("</svg>");
}
