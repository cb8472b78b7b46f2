//! The way from "any game" to one game's [`Rules`](crate::rules::Rules).

/// Writes the three enums that list the games, and the `match` behind each rule.
macro_rules! games {
    ($($game:ident: $rules:ty => $position:ty,)*) => {
        use std::any::Any;

        use $crate::about::About;
        use $crate::cell::Cell;
        use $crate::dealer::Dealer;
        use $crate::moves::{Move, Notation};
        use $crate::options::Options;
        use $crate::parameter::Setting;
        use $crate::reason::Reason;
        use $crate::rules::{Audience, Picture, Rules};
        use $crate::seat::Seat;

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Kind {
            $($game,)*
        }

        /// As much of a game's state as one viewer may know.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum Position {
            $($game($position),)*
        }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum State {
            $($game($rules),)*
        }

        impl Kind {
            pub const ALL: &[Self] = &[$(Self::$game),*];

            pub(crate) const NAMES: &[&str] = &[$(<$rules>::ABOUT.name),*];

            pub fn about(self) -> &'static About {
                match self { $(Self::$game => &<$rules>::ABOUT,)* }
            }

            /// Reads a move of this game as people type it. Legality is checked when it is played.
            pub fn read_move(self, text: &str) -> Result<Move, Reason> {
                match self { $(Self::$game => text.parse::<<$rules as Rules>::Move>().map(Into::into),)* }
            }

            /// The move that a cell of the board stands for.
            pub fn move_at(self, cell: Cell) -> Option<Move> {
                match self { $(Self::$game => <$rules as Rules>::Move::at(cell).map(Into::into),)* }
            }

            pub(crate) fn deal(self, options: &Options, dealer: &mut Dealer) -> Result<String, Reason> {
                match self { $(Self::$game => <$rules>::deal(options, dealer),)* }
            }

            pub(crate) fn start(self, setup: &str) -> Option<(State, Seat)> {
                match self {
                    $(Self::$game => {
                        <$rules>::start(setup).map(|(game, opener)| (State::$game(game), opener))
                    })*
                }
            }

            pub(crate) fn shows_moves(self, audience: Audience, mover: Seat) -> bool {
                match self { $(Self::$game => <$rules>::shows_moves(audience, mover),)* }
            }
        }

        impl Position {
            /// The board as rows from the top, in games that have one.
            pub fn rows(&self) -> Option<Vec<String>> {
                self.picture().rows()
            }

            /// Each seat's points, in games that count them.
            pub fn score(&self) -> Option<Vec<u32>> {
                self.picture().score()
            }

            /// The cells of the row or rows that won the game, from the left.
            pub fn line(&self) -> Vec<Cell> {
                self.picture().line()
            }

            pub(crate) fn settings(&self) -> Vec<(&'static str, Setting)> {
                self.picture().settings()
            }

            /// The true state, where a viewer's position is the whole of it.
            pub(crate) fn as_state(&self) -> Option<State> {
                match self {
                    $(Self::$game(position) => {
                        (position as &dyn Any).downcast_ref::<$rules>().cloned().map(State::$game)
                    })*
                }
            }

            fn picture(&self) -> &dyn Picture {
                match self { $(Self::$game(position) => position,)* }
            }
        }

        impl State {
            pub(crate) fn apply(&mut self, seat: Seat, value: Move) {
                match self {
                    $(Self::$game(game) => {
                        game.apply(seat, value.try_into().expect("the move was checked"))
                    })*
                }
            }

            pub(crate) fn check(&self, seat: Seat, value: Move) -> Result<(), Reason> {
                match self {
                    $(Self::$game(game) => game.check(seat, value.try_into()?),)*
                }
            }

            pub(crate) fn legal(&self, seat: Seat) -> Option<Vec<Move>> {
                match self {
                    $(Self::$game(game) => {
                        Some(game.legal(seat)?.into_iter().map(Into::into).collect())
                    })*
                }
            }

            pub(crate) fn has_finished(&self, seat: Seat) -> bool {
                match self { $(Self::$game(game) => game.has_finished(seat),)* }
            }

            pub(crate) fn winners(&self) -> Vec<Seat> {
                match self { $(Self::$game(game) => game.winners(),)* }
            }

            pub(crate) fn position(&self, audience: Audience) -> Position {
                match self {
                    $(Self::$game(game) => Position::$game(game.position(audience)),)*
                }
            }
        }
    };
}

pub(super) use games;
