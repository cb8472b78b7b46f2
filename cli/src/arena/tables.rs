//! A report for people to read.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use gamemaster_game::typed::printable;

use super::report::{
    DuelFigures, Figures, ForfeitedGame, PuzzleFigures, Report, Standing, Stopped,
};
use crate::table;

/// The list stops here; the JSON has everything.
const REASONS_SHOWN: usize = 5;

const DUEL: [&str; 7] = ["wins", "draws", "losses", "score", "95% interval", "Elo", "95% interval"];

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = if self.kind.is_duel() { "pair" } else { "player" };
        let games = if self.games == 1 { "game" } else { "games" };
        let (title, seed) = (self.kind.title(), printable(self.seed));
        writeln!(f, "{title}: {} {games} a {each}, seed {seed}", self.games)?;
        if !self.against.is_empty() {
            let rivals: Vec<&str> = self.against.iter().map(|rival| rival.name).collect();
            writeln!(f, "Each player met {}.", printable(&rivals.join(", ")))?;
        }
        if let Some(Stopped { finished, planned }) = self.stopped {
            writeln!(f, "Stopped early, with {finished} of {planned} games finished.")?;
        }
        write!(f, "\n{}", self.standings())?;
        if self.shows_pairs && !self.pairs.is_empty() {
            write!(f, "\n{}", self.meetings())?;
        }
        self.players.iter().chain(&self.against).try_for_each(|player| write_forfeits(f, player))
    }
}

impl Report<'_> {
    /// Two players are compared in the order given, and more are ranked.
    fn standings(&self) -> String {
        let is_league = self.players.len() > 2;
        let baseline = format!("vs {}", if is_league { self.players[0].name } else { "top row" });
        let puzzle = ["solved", "mean moves", "95% interval", "worst", &baseline, "95% interval"];
        let figures = if self.kind.is_duel() { DUEL.as_slice() } else { &puzzle };
        let rank = is_league.then_some("rank");
        let headings = ["player"].into_iter().chain(rank).chain(figures.iter().copied());
        let mut rows = vec![headings.map(String::from).collect()];

        let mut standings: Vec<&Standing> = self.players.iter().collect();
        if is_league {
            standings.sort_by_key(|standing| standing.rank.unwrap_or(usize::MAX));
        }
        for standing in standings {
            let rank = is_league.then(|| or_dash(standing.rank, |rank| rank.to_string()));
            let cells = match &standing.figures {
                Figures::Puzzle(solving) => solving.cells(),
                Figures::Duel(scoring) => scoring.cells(),
            };
            rows.push([standing.name.to_owned()].into_iter().chain(rank).chain(cells).collect());
        }
        self.lay_out(rows)
    }

    fn meetings(&self) -> String {
        let mut rows = vec![["pair"].into_iter().chain(DUEL).map(String::from).collect()];
        for pair in &self.pairs {
            let label = format!("{} vs {}", pair.player, pair.opponent);
            rows.push([label].into_iter().chain(pair.figures.cells()).collect());
        }
        self.lay_out(rows)
    }

    /// Leaves out a duel's last two columns where no row has the games for an Elo.
    fn lay_out(&self, mut rows: Vec<Vec<String>>) -> String {
        let elo = rows[0].len() - 2;
        if self.kind.is_duel() && rows[1..].iter().all(|row| row[elo..] == ["-", "-"]) {
            rows.iter_mut().for_each(|row| row.truncate(elo));
        }
        table::lay_out(rows, |column| column == 0)
    }
}

fn or_dash<T>(figure: Option<T>, show: impl FnOnce(T) -> String) -> String {
    figure.map_or_else(|| "-".into(), show)
}

impl PuzzleFigures {
    fn cells(&self) -> Vec<String> {
        vec![
            self.solved.to_string(),
            or_dash(self.mean, |mean| format!("{mean:.2}")),
            or_dash(self.interval, |[low, high]| format!("{low:.2} to {high:.2}")),
            or_dash(self.worst, |worst| worst.to_string()),
            or_dash(self.difference, |difference| format!("{difference:+.2}")),
            or_dash(self.difference_interval, |[low, high]| format!("{low:+.2} to {high:+.2}")),
        ]
    }
}

impl DuelFigures {
    fn cells(&self) -> Vec<String> {
        let percent = |share: f64| format!("{:.1}%", share * 100.0);
        let lead = |elo: f64| format!("{:+}", elo.round() as i64);
        vec![
            self.wins.to_string(),
            self.draws.to_string(),
            self.losses.to_string(),
            or_dash(self.score, percent),
            or_dash(self.interval, |ends| ends.map(percent).join(" to ")),
            or_dash(self.elo, lead),
            match self.elo_interval.unwrap_or_default().map(|end| end.map(lead)) {
                [Some(low), Some(high)] => format!("{low} to {high}"),
                [Some(low), None] => format!("{low} or more"),
                [None, Some(high)] => format!("{high} or less"),
                [None, None] => "-".into(),
            },
        ]
    }
}

/// Each reason once, the commonest first, with the first game that was lost for it.
fn write_forfeits(f: &mut fmt::Formatter<'_>, standing: &Standing) -> fmt::Result {
    let (name, count) = (printable(standing.name), standing.forfeits.len());
    match (standing.has_moved, count) {
        (true, 0) => {}
        (true, _) => writeln!(f, "\nForfeits by {name}: {count}")?,
        (false, 0) => writeln!(f, "\nNo score for {name}: its turn to move never came.")?,
        (false, _) => writeln!(f, "\nNo score for {name}, which never moved. Forfeits: {count}")?,
    }
    let mut reasons = BTreeMap::<&str, (usize, usize)>::new();
    for (index, forfeit) in standing.forfeits.iter().enumerate() {
        reasons.entry(forfeit.reason).or_insert((index, 0)).1 += 1;
    }
    let mut reasons: Vec<(usize, usize)> = reasons.into_values().collect();
    reasons.sort_by_key(|&(first, times)| (Reverse(times), first));
    for &(first, times) in reasons.iter().take(REASONS_SHOWN) {
        let ForfeitedGame { game, opponent, reason } = &standing.forfeits[first];
        let against = opponent.map(|name| format!(" against {}", printable(name)));
        let more = if times > 1 { format!(", and {} more", times - 1) } else { String::new() };
        writeln!(f, "  game {game}{}{more}: {reason}", against.unwrap_or_default())?;
    }
    if reasons.len() > REASONS_SHOWN {
        writeln!(f, "  and {} more reasons, which --json lists", reasons.len() - REASONS_SHOWN)?;
    }
    Ok(())
}
