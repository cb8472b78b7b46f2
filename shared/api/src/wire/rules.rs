//! What a game declares, as JSON.

use gamemaster_game::{Cell, Kind, Parameter, Setting, Shape};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::plain::Urls;

/// A game's fixed facts.
#[derive(Serialize, ToSchema)]
pub(crate) struct GameRules {
    /// The value of `game` that starts it.
    name: &'static str,
    title: &'static str,
    aim: &'static str,
    /// How a move is written.
    #[serde(rename = "move")]
    notation: &'static str,
    /// `solo`, `race` or `duel`.
    table: &'static str,
    /// In a duel, what the two sides are called.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>)]
    sides: Option<[&'static str; 2]>,
    /// In a duel, the board before any move.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Vec<String>>,
    /// Where a move is not a cell: the cells that each move stands for.
    #[serde(skip_serializing_if = "Map::is_empty")]
    #[schema(value_type = std::collections::HashMap<String, Vec<String>>, required = false)]
    cells: Map<String, Value>,
    options: Vec<GameOption>,
}

/// A parameter of `/api/init`.
#[derive(Serialize, ToSchema)]
struct GameOption {
    name: &'static str,
    /// `integer`, `boolean`, `string`, `choice` or `duration`.
    #[serde(rename = "type")]
    shape: &'static str,
    /// Null where leaving it out means none.
    default: Value,
    help: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    min: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>)]
    values: Option<&'static [&'static str]>,
}

impl GameRules {
    pub(crate) fn new(kind: Kind) -> Self {
        let about = kind.about();
        let board = kind.usual_board();
        Self {
            name: about.name,
            title: about.title,
            aim: about.aim,
            notation: about.notation,
            table: about.seating.name(),
            sides: about.seating.sides(),
            cells: board.as_deref().map(|rows| cells(kind, rows)).unwrap_or_default(),
            board,
            options: kind.options().map(GameOption::new).collect(),
        }
    }

    /// The same facts, to be read, and the links that start the game.
    pub(crate) fn text(&self, urls: &Urls) -> String {
        let Self { name, title, aim, notation, .. } = self;
        let options: String = self.options.iter().map(GameOption::line).collect();
        let start = urls.to("init", [("game", name)]);
        let together = match self.table {
            "duel" => format!("Start against a person: {start}&opponent=human\n"),
            "race" => format!("Start a race of two: {start}&players=2\n"),
            _ => String::new(),
        };
        format!(
            "{title} (game={name})\n{aim}\nA move is {notation}.\n{options}Start: {start}\n{together}"
        )
    }
}

impl GameOption {
    fn new(parameter: &Parameter) -> Self {
        let (shape, range, values) = match parameter.shape {
            Shape::Number(min, max) => ("integer", Some((min, max)), None),
            Shape::Duration(min, max) => ("duration", Some((min, max)), None),
            Shape::Switch => ("boolean", None, None),
            Shape::Choice(words) => ("choice", None, Some(words)),
            Shape::Text(_) => ("string", None, None),
        };
        let (name, help, (min, max)) = (parameter.name, parameter.help, range.unzip());
        let default = parameter.default.map(setting).unwrap_or_default();
        Self { name, shape, default, help, min, max, values }
    }

    fn line(&self) -> String {
        let takes = match (self.min.zip(self.max), self.values) {
            (Some((min, max)), _) => format!("{min} to {max}"),
            (_, Some(words)) => words.join(", "),
            _ => if self.default.is_boolean() { "true, false" } else { "text" }.into(),
        };
        let default = match &self.default {
            Value::Null => String::new(),
            default => format!("; default {}", default.to_string().trim_matches('"')),
        };
        format!("- {} ({takes}{default}): {}\n", self.name, self.help)
    }
}

pub(crate) fn setting(setting: Setting) -> Value {
    match setting {
        Setting::Number(number) => number.into(),
        Setting::Switch(is_on) => is_on.into(),
        Setting::Word(word) => word.into(),
    }
}

pub(super) fn settings(settings: &[(&str, Setting)]) -> Map<String, Value> {
    settings.iter().map(|&(name, is)| (name.into(), setting(is))).collect()
}

fn cells(kind: Kind, rows: &[String]) -> Map<String, Value> {
    let row_cells = |(row, text): (u32, &String)| {
        (0..text.len() as u32).filter_map(move |col| Cell::new(row, col))
    };
    let mut cells = Map::new();
    for cell in (0..).zip(rows).flat_map(row_cells) {
        if let Some(value) = kind.move_at(cell).filter(|&value| value != cell.into())
            && let Value::Array(list) = cells.entry(value.to_string()).or_insert(json!([]))
        {
            list.push(cell.to_string().into());
        }
    }
    cells
}
