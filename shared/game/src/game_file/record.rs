//! The arena's record: a game of any kind, as one line of JSON.

use serde_json::{Map, Value, json};

use super::export::Export;
use super::{Forfeit, WrittenGame};
use crate::seat::Seat;

pub(super) fn read(line: usize, text: &str) -> Option<WrittenGame> {
    let record: Value = serde_json::from_str(text).ok()?;
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let options = record["options"].as_object()?.iter();
    let forfeit = |forfeit: &Value| {
        let seat = Seat::new(forfeit["seat"].as_u64()?.try_into().ok()?)?;
        Some(Forfeit { seat, reason: forfeit["reason"].as_str()?.into() })
    };
    Some(WrittenGame {
        line,
        names: [0, 1].map(|seat| record["players"][seat].as_str().unwrap_or_default().to_owned()),
        options: options.map(|(name, value)| (name.clone(), text(value))).collect(),
        moves: record["moves"].as_array()?.iter().map(text).collect::<Vec<_>>().join(" "),
        opening: serde_json::from_value(record["opening"].clone()).unwrap_or(0),
        ruling: record["ruling"].as_str().map(Into::into),
        forfeit: forfeit(&record["forfeit"]),
        illegal: serde_json::from_value(record["illegal"].clone()).unwrap_or_default(),
        ..WrittenGame::default()
    })
}

pub(super) fn write(export: &Export) -> String {
    let view = export.view;
    let options = export.options.iter().map(|(name, value)| (name.clone(), json!(value)));
    let forfeit = export.forfeit.as_ref();
    let mut record = json!({
        "game": view.kind.name(),
        "number": export.number,
        "players": export.names,
        "moves": Vec::from_iter(view.played.iter().map(|played| played.value.to_string())),
        "winners": Vec::from_iter(export.winners.iter().flatten().map(|seat| seat.index())),
        "options": Map::from_iter(options),
        "forfeit": forfeit.map(|why| json!({ "seat": why.seat.index(), "reason": why.reason })),
    });
    if let Some(ruling) = export.ruling {
        record["ruling"] = ruling.into();
    }
    if export.opening > 0 {
        record["opening"] = json!(export.opening);
    }
    if !export.illegal.is_empty() {
        record["illegal"] = json!(export.illegal);
    }
    format!("{record}\n")
}
