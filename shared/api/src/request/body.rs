//! Request bodies, read for what they mean whatever their content type says.

use std::fmt;

use axum::body::{Body, Bytes, HttpBody};
use gamemaster_game::{Options, Reason};
use http_body_util::LengthLimitError;
use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::Value;

use super::query::read_query;
use crate::error::{ApiError, ErrorCode, Result};
use crate::reasons;

/// The whole of a body. One that declares more than `limit` bytes is refused without being read.
pub(crate) async fn receive(body: Body, limit: usize) -> Result<Bytes> {
    let too_large = || ApiError::new(ErrorCode::TooLarge, reasons::body_too_large(limit / 1024));
    if body.size_hint().lower() > limit as u64 {
        return Err(too_large());
    }
    axum::body::to_bytes(body, limit).await.map_err(|error| {
        let is_too_large = error.into_inner().is::<LengthLimitError>();
        if is_too_large { too_large() } else { reasons::body_cut_short().into() }
    })
}

/// Adds the fields of a JSON object, or of a form, to `options`. A blank body adds nothing.
pub fn read_body(bytes: &[u8], options: &mut Options) -> Result<(), Reason> {
    // A byte order mark is obeyed: Windows PowerShell saves files as UTF-16.
    let (text, _, false) = encoding_rs::UTF_8.decode(bytes) else {
        return Err(reasons::body_not_utf8());
    };
    let text = text.trim();
    if matches!(text, "" | "null") {
        return Ok(());
    }
    if text.starts_with(char::is_alphabetic) && text.contains('=') {
        return read_query(text.as_bytes(), options);
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let fields = json.deserialize_map(Fields).and_then(|fields| json.end().map(|()| fields));
    let fields = fields.map_err(|error| reasons::body_not_json(error.line(), error.column()))?;
    fields.iter().try_for_each(|(name, value)| add_field(options, name, value))
}

pub(super) fn add_field(options: &mut Options, name: &str, value: &Value) -> Result<(), Reason> {
    if let Value::Array(items) = value {
        options.add_list(name, items.iter().map(as_text).collect());
    }
    options.add(name, &as_text(value))
}

/// A JSON value as it would be written in a URL. A list is joined by commas, and a list inside it
/// is a row of a board.
fn as_text(value: &Value) -> String {
    let light = |value: &Value| {
        value.as_bool().map_or_else(|| as_text(value), |on| u8::from(on).to_string())
    };
    let element = |value: &Value| match value {
        Value::Array(row) => row.iter().map(light).collect(),
        _ => as_text(value),
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(list) => list.iter().map(element).collect::<Vec<_>>().join(","),
        // Rust writes 2.0 as 2.
        Value::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        _ => value.to_string(),
    }
}

/// Keeps a repeated key, which a map would drop without a word.
struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, Value)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
