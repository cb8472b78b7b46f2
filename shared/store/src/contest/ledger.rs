//! The pages that hold a contest's ledger: an attribute for each row, and for each Swiss round.

use std::collections::BTreeSet;

use aws_sdk_dynamodb::operation::update_item::builders::UpdateItemFluentBuilder;
use aws_sdk_dynamodb::types::AttributeValue;
use futures_util::future::try_join_all;
use gamemaster_game::contest::{Edition, Ledger, Mode, Round, Row};
use tokio::time::Instant;

use super::Contest;
use crate::calls::held;
use crate::error::{Result, Unreadable};
use crate::item::{Item, damaged, number, text};
use crate::store::{PATIENCE, Store, back_off, before};

/// A write is billed by the size of its item, and a read by the item. So a lesson has one page, and
/// a longer contest spreads its entrants over one more for each so many rounds.
const ROUNDS_A_PAGE: u32 = 13;

impl Contest {
    /// Duellists share one, so that a single write pairs two of them.
    fn pages(&self) -> usize {
        match (self.plan.mode, self.plan.edition) {
            (Mode::AllPlayAll | Mode::Swiss { .. }, _) => 1,
            (_, Edition::First) => 8,
            (_, Edition::Second) => self.plan.rounds.div_ceil(ROUNDS_A_PAGE) as usize,
        }
    }

    fn page_id(&self, page: usize) -> String {
        format!("contest/{}/{page}", self.id)
    }

    pub(super) fn page_ids(&self) -> impl Iterator<Item = String> {
        (0..self.pages()).map(|page| self.page_id(page))
    }
}

impl Store {
    /// Reads a contest's ledger: all of it, or as much as one `entrant`'s games depend on.
    pub async fn load_ledger(&self, contest: &Contest, entrant: Option<usize>) -> Result<Ledger> {
        let is_wanted = |&page: &usize| entrant.is_none_or(|n| n % contest.pages() == page);
        let mut ledger = Ledger::default();
        self.read_pages(contest, (0..contest.pages()).filter(is_wanted), &mut ledger).await?;
        Ok(ledger)
    }

    /// Lets `change` alter up to 50 rows of a ledger, or add a round, and stores the difference.
    ///
    /// If what it alters has changed since it was read, `change` runs again on the newer ledger. So
    /// it does after a lost reply, so it must find its own work done.
    pub async fn update_ledger<T>(
        &self,
        contest: &Contest,
        ledger: &mut Ledger,
        change: impl Fn(&mut Ledger) -> T,
    ) -> Result<T> {
        let mut lost_races = 0;
        let attempts = async {
            loop {
                let mut changed = ledger.clone();
                let result = change(&mut changed);
                let rows = changed_rows(ledger, &changed).map(|(n, _)| n % contest.pages());
                let rounds = (changed.rounds != ledger.rounds).then_some(0);
                let pages: BTreeSet<usize> = rows.chain(rounds).collect();
                let swaps = pages.iter().map(|&page| self.swap(contest, page, ledger, &changed));
                if !try_join_all(swaps).await?.contains(&false) {
                    *ledger = changed;
                    return Ok(result);
                }
                back_off(lost_races).await;
                lost_races += 1;
                self.read_pages(contest, pages.into_iter(), ledger).await?;
            }
        };
        before(Instant::now() + PATIENCE, attempts).await
    }

    /// From now on, a write that was decided on an open ledger fails.
    pub(super) async fn close_ledger(&self, contest: &Contest) -> Result<()> {
        for page in 0..contest.pages() {
            let update = (self.update_page(contest, page, "closed = :true", ""))
                .expression_attribute_values(":true", AttributeValue::Bool(true));
            update.send().await?;
        }
        Ok(())
    }

    async fn read_pages(
        &self,
        contest: &Contest,
        pages: impl Iterator<Item = usize>,
        ledger: &mut Ledger,
    ) -> Result<()> {
        let reads: Vec<_> = pages.map(|page| self.get_live(contest.page_id(page))).collect();
        let pages = try_join_all(reads).await?;
        // A page that was never written is blank.
        Ok(pages.iter().flatten().try_for_each(|page| add_page(page, ledger))?)
    }

    /// Writes what differs on a page, on condition that it is as it was read, and that the page has
    /// not been closed meanwhile. Entrants who do not meet never get in each other's way.
    async fn swap(
        &self,
        contest: &Contest,
        page: usize,
        read: &Ledger,
        changed: &Ledger,
    ) -> Result<bool> {
        let rows = changed_rows(read, changed).filter(|(n, _)| n % contest.pages() == page);
        let rows = rows.map(|(n, row)| (format!("e{n}"), read.rows.get(&n).map(text), text(row)));
        let rounds = (1..).zip(&changed.rounds).skip(read.rounds.len());
        let rounds = rounds.map(|(n, round): (usize, _)| (format!("r{n}"), None, text(round)));

        let (mut sets, mut conditions, mut values) = (Vec::new(), Vec::new(), Vec::new());
        conditions.extend((!read.closed).then(|| "attribute_not_exists(closed)".to_owned()));
        for (name, old, new) in rows.chain(rounds) {
            sets.push(format!("{name} = :{name}"));
            conditions.push(match old {
                Some(_) => format!("{name} = :old_{name}"),
                None => format!("attribute_not_exists({name})"),
            });
            values.extend(old.map(|old| (format!(":old_{name}"), old)));
            values.push((format!(":{name}"), new));
        }
        let mut update =
            self.update_page(contest, page, &sets.join(", "), &conditions.join(" AND "));
        for (name, value) in values {
            update = update.expression_attribute_values(name, value);
        }
        held(Box::pin(update.send()).await)
    }

    fn update_page(
        &self,
        contest: &Contest,
        page: usize,
        set: &str,
        condition: &str,
    ) -> UpdateItemFluentBuilder {
        let set = format!("{set}, #ttl = if_not_exists(#ttl, :ttl)");
        (self.revise(contest.page_id(page), &set, condition))
            .expression_attribute_names("#ttl", "ttl")
            .expression_attribute_values(":ttl", number(contest.ttl))
    }
}

fn changed_rows<'a>(read: &Ledger, changed: &'a Ledger) -> impl Iterator<Item = (usize, &'a Row)> {
    changed.rows.iter().filter(|&(n, row)| read.rows.get(n) != Some(row)).map(|(&n, row)| (n, row))
}

fn add_page(page: &Item, ledger: &mut Ledger) -> Result<(), Unreadable> {
    let damage = || damaged("list of results");
    ledger.closed |= page.contains_key("closed");
    for (name, value) in page {
        let Some(Ok(entrant)) = name.strip_prefix('e').map(str::parse) else { continue };
        let row = value.as_s().ok().and_then(|text| Row::read(text));
        ledger.rows.insert(entrant, row.ok_or_else(damage)?);
    }
    while let Some(value) = page.get(&format!("r{}", ledger.rounds.len() + 1)) {
        let round = value.as_s().ok().and_then(|text| Round::read(text));
        ledger.rounds.push(round.ok_or_else(damage)?);
    }
    Ok(())
}
