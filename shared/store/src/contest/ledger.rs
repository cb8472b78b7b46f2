//! The items that hold entrants' progress, an attribute for each row.

use aws_sdk_dynamodb::types::AttributeValue;
use gamemaster_game::contest::{Ledger, Row};
use tokio::time::Instant;
use uuid::Uuid;

use super::{Contest, held};
use crate::error::{StoreError, Unreadable};
use crate::item::{Item, damaged, number, text};
use crate::store::{PATIENCE, Store, back_off, before};

/// A write is billed by the size of its item, and a read by the item. Eight sheets keep both small.
pub(super) const SHEETS: usize = 8;

pub(super) fn id(contest: Uuid, sheet: usize) -> String {
    format!("contest/{contest}/{sheet}")
}

impl Contest {
    /// How many sheets it has. Duellists share one, so that a single write pairs two of them.
    pub fn sheets(&self) -> usize {
        if self.plan.kind.is_duel() { 1 } else { SHEETS }
    }

    /// The sheet that `entrant` is on.
    pub fn sheet_of(&self, entrant: usize) -> usize {
        entrant % self.sheets()
    }
}

impl Store {
    /// Reads one of a contest's sheets.
    pub async fn load_sheet(&self, contest: &Contest, sheet: usize) -> Result<Ledger, StoreError> {
        Ok(from_item(&self.get(id(contest.id, sheet)).await?.unwrap_or_default())?)
    }

    /// Lets `change` alter a sheet, starting from how it was `read`, and stores the difference.
    ///
    /// If a row that it alters has changed since, `change` runs again on the newer sheet. So it does
    /// after a lost reply, so it must find its own work done. Nothing is written if it alters nothing.
    pub async fn update_sheet<T>(
        &self,
        contest: &Contest,
        sheet: usize,
        mut read: Ledger,
        change: impl Fn(&mut Ledger) -> T,
    ) -> Result<T, StoreError> {
        let mut lost_races = 0;
        let attempts = async {
            loop {
                let mut changed = read.clone();
                let result = change(&mut changed);
                if changed == read || self.swap(contest, sheet, &read, &changed).await? {
                    return Ok(result);
                }
                back_off(lost_races).await;
                lost_races += 1;
                read = self.load_sheet(contest, sheet).await?;
            }
        };
        before(Instant::now() + PATIENCE, attempts).await
    }

    /// Writes the rows that differ, on condition that each is as it was read, and that the sheet has
    /// not been closed meanwhile. Entrants who do not meet never get in each other's way.
    async fn swap(
        &self,
        contest: &Contest,
        sheet: usize,
        read: &Ledger,
        changed: &Ledger,
    ) -> Result<bool, StoreError> {
        let mut update = (self.update_item(id(contest.id, sheet)))
            .expression_attribute_names("#ttl", "ttl")
            .expression_attribute_values(":ttl", number(contest.ttl));
        let (mut sets, mut conditions) = (vec!["#ttl = :ttl".to_owned()], Vec::new());
        if !read.closed {
            conditions.push("attribute_not_exists(closed)".to_owned());
        }
        if changed.closed {
            sets.push("closed = :true".into());
            update = update.expression_attribute_values(":true", AttributeValue::Bool(true));
        }
        for (n, row) in changed.rows.iter().filter(|&(n, row)| read.rows.get(n) != Some(row)) {
            sets.push(format!("e{n} = :new{n}"));
            update = update.expression_attribute_values(format!(":new{n}"), text(row));
            match read.rows.get(n) {
                Some(old) => {
                    conditions.push(format!("e{n} = :old{n}"));
                    update = update.expression_attribute_values(format!(":old{n}"), text(old));
                }
                None => conditions.push(format!("attribute_not_exists(e{n})")),
            }
        }
        let update = update.update_expression(format!("SET {}", sets.join(", ")));
        held(update.condition_expression(conditions.join(" AND ")).send().await)
    }
}

/// A sheet that was never written is blank.
pub(super) fn from_item(item: &Item) -> Result<Ledger, Unreadable> {
    let mut sheet = Ledger { closed: item.contains_key("closed"), ..Ledger::default() };
    for (name, value) in item {
        let Some(Ok(entrant)) = name.strip_prefix('e').map(str::parse) else { continue };
        let row = value.as_s().ok().and_then(|text| Row::read(text));
        sheet.rows.insert(entrant, row.ok_or_else(|| damaged("list of results"))?);
    }
    Ok(sheet)
}
