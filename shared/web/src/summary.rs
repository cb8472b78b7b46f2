//! A finished game in a few words, for the share page and its image.

use gamemaster_game::mastermind::Variant;
use gamemaster_game::{Ending, Level, Occupant, Position, Seat, SeatView, Source, View};

use crate::language::Language;
use crate::words::GameWords;

pub(crate) struct Summary {
    /// The game's name, and for a daily puzzle its date.
    pub(crate) title: String,
    /// How it ended. It holds no user's text.
    pub(crate) headline: String,
    /// The rules in force, or the length of the game.
    pub(crate) detail: String,
    pub(crate) standings: Vec<Standing>,
}

/// How one seat did.
pub(crate) struct Standing {
    /// The name that a person chose.
    pub(crate) name: Option<String>,
    /// What to call the seat when it has no name, or none that can be drawn.
    pub(crate) label: String,
    pub(crate) result: String,
    pub(crate) won: bool,
}

/// Whether others may be dealt this very puzzle, so that its answer must not be shown.
pub(crate) fn hides_answer(view: &View) -> bool {
    view.terms.source.is_shared() && !view.kind.is_duel()
}

/// The date, if it is a day's puzzle.
pub(crate) fn daily(view: &View) -> Option<&str> {
    match &view.terms.source {
        Source::Daily(date) if hides_answer(view) => Some(date),
        _ => None,
    }
}

impl Summary {
    pub(crate) fn of(view: &View, language: Language) -> Self {
        let words = Words { view, language, game: GameWords::of(view.kind, language) };
        let seats = Seat::all(view.seats.len()).zip(&view.seats);
        Self {
            title: words.title(),
            headline: words.headline(),
            detail: words.detail(),
            standings: seats.map(|(seat, state)| words.standing(seat, state)).collect(),
        }
    }
}

struct Words<'a> {
    view: &'a View,
    language: Language,
    game: GameWords,
}

impl Words<'_> {
    fn title(&self) -> String {
        let title = self.game.title();
        match daily(self.view) {
            Some(date) => {
                self.language.pick(format!("Daily {title} {date}"), format!("{title} {date}の問題"))
            }
            None => title.into(),
        }
    }

    fn headline(&self) -> String {
        let Self { view, language, game } = self;
        match self.winners().first().copied() {
            None if view.seats.iter().any(|seat| seat.stopped) => {
                language.pick("Ended by the host", "主催者が終了").into()
            }
            None if !view.kind.is_duel() => game.unsolved().into(),
            None if self.was_conceded() => language.pick("No result", "勝負つかず").into(),
            None => language.pick("A draw", "引き分け").into(),
            Some(seat) if !view.kind.is_duel() => game.solved(view.seats[seat.index()].moves),
            Some(seat) => {
                let side = game.side(seat);
                let wins = language.pick(format!("{side} wins"), format!("{side}の勝ち"));
                match view.position.score().filter(|_| !self.was_conceded()) {
                    Some(score) => {
                        format!("{wins} {}–{}", score[seat.index()], score[seat.opponent().index()])
                    }
                    None => wins,
                }
            }
        }
    }

    fn detail(&self) -> String {
        let language = self.language;
        match &self.view.position {
            Position::Mastermind(knowledge) => self.rules(knowledge.variant),
            Position::LightsOut(puzzle) => {
                let size = puzzle.start.size();
                let shortest = puzzle.start.shortest_solution().map_or(0, |cells| cells.len());
                let shortest = language
                    .pick(format!("shortest possible: {shortest}"), format!("最短{shortest}手"));
                format!("{size}×{size} · {shortest}")
            }
            _ if self.view.seats.iter().any(|seat| seat.timed_out) => {
                let moves = self.game.count(self.view.moves());
                language.pick(format!("Out of time after {moves}"), format!("{moves}で時間切れ"))
            }
            _ if self.was_conceded() && !self.view.seats.iter().any(|seat| seat.stopped) => {
                let moves = self.game.count(self.view.moves());
                language.pick(format!("Given up after {moves}"), format!("{moves}で投了"))
            }
            _ => self.game.count(self.view.moves()),
        }
    }

    fn rules(&self, variant: Variant) -> String {
        let language = self.language;
        let (length, last) = (variant.length(), variant.symbols() - 1);
        let mut parts = vec![
            language.pick(format!("{length} digits, 0–{last}"), format!("0〜{last}の{length}桁")),
        ];
        parts.extend(variant.repeats().then(|| language.pick("repeats", "重複あり").into()));
        parts.extend(variant.highlow().then(|| language.pick("high/low", "大小ヒント").into()));
        parts.join(" · ")
    }

    fn standing(&self, seat: Seat, state: &SeatView) -> Standing {
        let Self { view, language, .. } = self;
        let player = language.pick("Player", "プレイヤー");
        let (name, label) = match &state.occupant {
            Occupant::Cpu(level) => (None, self.cpu(*level)),
            Occupant::Human { name } if view.seats.len() == 1 => (name.clone(), player.into()),
            Occupant::Human { name } => (name.clone(), format!("{player} {}", seat.index() + 1)),
        };
        let result = match view.position.score() {
            _ if state.timed_out => language.pick("timed out", "時間切れ").into(),
            _ if state.stopped => language.pick("stopped", "打ち切り").into(),
            _ if state.gave_up => language.pick("gave up", "ギブアップ").into(),
            Some(score) => format!("{} {}", self.game.side(seat), score[seat.index()]),
            None if view.kind.is_duel() => self.game.side(seat).into(),
            None => self.game.count(state.moves),
        };
        Standing { name, label, result, won: self.winners().contains(&seat) }
    }

    fn cpu(&self, level: Level) -> String {
        let japanese = match level {
            Level::Easy => "かんたん",
            Level::Normal => "ふつう",
            Level::Hard => "むずかしい",
        };
        self.language.pick(format!("CPU ({})", level.name()), format!("CPU（{japanese}）"))
    }

    fn winners(&self) -> &[Seat] {
        self.view.outcome.as_ref().map_or(&[], |outcome| &outcome.winners)
    }

    fn was_conceded(&self) -> bool {
        self.view.outcome.as_ref().is_some_and(|outcome| outcome.ending == Ending::GaveUp)
    }
}
