//! `--clues`: a game of Mastermind whose secret nobody here knows.

use anyhow::{Result, bail};
use gamemaster_api::review_json;
use gamemaster_game::{Kind, Move, Options, Seat};
use gamemaster_solver::Sheet;
use gamemaster_solver::mastermind::PaperGame;

pub(super) fn judge(options: &Options, as_json: bool) -> Result<String> {
    let game = PaperGame::read(options)?;
    Kind::Mastermind.check_options(options)?;
    if let Some(name) = ["secret", "seed"].into_iter().find(|name| options.text(name).is_some()) {
        bail!("--{name} does not apply to --clues; leave it out.");
    }
    let review = game.review()?;
    let spell = |value| match value {
        Move::Code(code) => game.write(code),
        other => other.to_string(),
    };
    if !as_json {
        let sheet = Sheet { review: &review, duellists: None, side: Seat::FIRST, spell: &spell };
        return Ok(sheet.write(super::paint));
    }
    let mut reply = review_json(&review, 1);
    for (index, row) in review.rows.iter().enumerate() {
        reply["review"][index]["value"] = spell(row.value).into();
        reply["review"][index]["best"] = spell(row.best).into();
    }
    Ok(format!("{reply}\n"))
}
