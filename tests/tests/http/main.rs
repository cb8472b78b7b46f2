//! The HTTP contract, against `gamemaster serve` and its embedded DynamoDB.

mod admin;
mod advice;
mod catalogue;
mod clocks;
mod duels;
mod everywhere;
mod files;
mod gatherings;
mod input;
mod lightsout;
mod mastermind;
mod measuring;
mod positions;
mod seats;
mod secrecy;
mod spec;

use serde_json::Value;

const UNKNOWN_ID: &str = "0b0e7a5c-58a1-4f6e-9d0c-3f1f6f1f2a11";

/// One field of each element of an array.
fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}
