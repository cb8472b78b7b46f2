//! Making a contest, and changing its state and its list of entrants.

use aws_sdk_dynamodb::operation::update_item::builders::UpdateItemFluentBuilder;
use aws_sdk_dynamodb::types::AttributeValue::{Bool, L, Ns, Ss};
use gamemaster_game::contest::{Plan, name_key};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::item::{self, FORMAT, own_token};
use super::{Contest, Entrant, Stage};
use crate::calls::held;
use crate::error::{Result, StoreError};
use crate::item::{hash, number, text};
use crate::store::{Store, now};
use crate::token::{Token, TokenHash};

impl Store {
    /// Stores a new contest, and issues a token for its host.
    pub async fn create_contest(
        &self,
        plan: Plan,
        title: Option<String>,
        names: Vec<String>,
    ) -> Result<(Contest, Token)> {
        let (id, host) = (Uuid::new_v4(), Token::generate());
        let ttl = super::lifetime::with_margin(self.expiry_after(now()));
        let entrant = |name| Entrant { name, removed: false, token: None };
        let contest = Contest {
            id,
            code: self.reserve_code(id, ttl).await?,
            title,
            plan,
            stage: Stage::Open,
            by_invitation: !names.is_empty(),
            locked: false,
            entrants: names.into_iter().map(entrant).collect(),
            created: Some(now()),
            closed: None,
            format: FORMAT,
            host: TokenHash::of(host.reveal()),
            ttl,
            games_ttl: ttl,
        };
        // Nobody else has this id. The condition keeps a late attempt from wiping out the entrants.
        self.put_if_absent(contest.to_item()).await?;
        Ok((contest, host))
    }

    pub async fn load_contest(&self, id: Uuid) -> Result<Contest> {
        let item = self.get_live(item::id(id)).await?.ok_or(StoreError::NotFound)?;
        Ok(Contest::from_item(id, &item)?)
    }

    /// Gives `name` a place, or the one that it was `removed` from. With a `token` they are joining
    /// by the code, and without one the host invites them. After `false`, read the contest again:
    /// by now the name or the token is in use, or it is full, locked or closing.
    ///
    /// The table checks each of these itself, so a whole class can join in the same instant.
    pub async fn enrol(
        &self,
        contest: &mut Contest,
        name: &str,
        removed: Option<usize>,
        token: Option<&str>,
    ) -> Result<bool> {
        let own = own_token(token.map(TokenHash::of));
        let may_join =
            token.map_or("", |_| " AND NOT contains(tokens, :own) AND NOT locked = :yes");
        let mut update = if let Some(entrant) = removed {
            let rekey = token.map(|_| format!(", tokens[{entrant}] = :own")).unwrap_or_default();
            let change = format!("{rekey} ADD revision :one DELETE removed :numbers");
            self.amend(contest, &change, &format!(" AND contains(removed, :number){may_join}"))
                .expression_attribute_values(":numbers", Ns(vec![entrant.to_string()]))
                .expression_attribute_values(":number", number(entrant as u64))
        } else {
            // Every poll pays for the item's size, so a name is reserved by a few bytes of its hash.
            let digest = Sha256::digest(name_key(name));
            let key: String = digest[..5].iter().map(|byte| format!("{byte:02x}")).collect();
            let change = ", #names = list_append(#names, :names), \
                tokens = list_append(tokens, :tokens) ADD revision :one, taken :keys";
            let free = format!(" AND NOT contains(taken, :key) AND size(#names) < :most{may_join}");
            self.amend(contest, change, &free)
                .expression_attribute_names("#names", "names")
                .expression_attribute_values(":names", L(vec![text(name)]))
                .expression_attribute_values(":tokens", L(vec![own.clone()]))
                .expression_attribute_values(":key", text(&key))
                .expression_attribute_values(":keys", Ss(vec![key]))
                .expression_attribute_values(":most", number(contest.most_listed() as u64))
        };
        if token.is_some() {
            update = (update.expression_attribute_values(":own", own))
                .expression_attribute_values(":yes", Bool(true));
        }
        let is_in = held(update.send().await)?;
        match removed {
            Some(entrant) => contest.entrants[entrant].removed = !is_in,
            // Others may have joined meanwhile, so this counts them but may not be their number.
            None if is_in => {
                contest.entrants.push(Entrant { name: name.into(), removed: false, token: None })
            }
            None => {}
        }
        Ok(is_in)
    }

    /// Marks an entrant as removed, and says whether it could: once the close has begun it cannot.
    pub async fn strike_off(&self, contest: &Contest, entrant: usize) -> Result<bool> {
        let update = (self.amend(contest, " ADD revision :one, removed :numbers", ""))
            .expression_attribute_values(":numbers", Ns(vec![entrant.to_string()]));
        held(update.send().await)
    }

    pub async fn lock_contest(&self, contest: &mut Contest, locked: bool) -> Result<()> {
        let update = (self.amend(contest, ", locked = :locked ADD revision :one", ""))
            .expression_attribute_values(":locked", Bool(locked));
        if held(update.send().await)? {
            contest.locked = locked;
        }
        Ok(())
    }

    pub async fn start_contest(&self, contest: &mut Contest) -> Result<()> {
        if contest.stage == Stage::Open {
            let update = (self.revise(item::id(contest.id), "stage = :stage", "stage < :stage"))
                .expression_attribute_values(":stage", number(Stage::Running as u64));
            held(update.send().await)?;
            contest.stage = Stage::Running;
        }
        self.keep_contest(contest).await
    }

    /// Begins the close: from now on nobody joins, and no game is handed out.
    pub async fn begin_closing(&self, contest: &mut Contest) -> Result<()> {
        held(self.amend(contest, ", stage = :closing ADD revision :one", "").send().await)?;
        (contest.stage, contest.format) = (contest.stage.max(Stage::Closing), FORMAT);
        self.close_ledger(contest).await
    }

    /// Gives a contest a new host's token, in place of the old.
    pub async fn new_host_token(&self, id: Uuid) -> Result<Token> {
        self.load_contest(id).await?;
        let token = Token::generate();
        let update = (self.revise(item::id(id), "host = :host", "attribute_exists(id)"))
            .expression_attribute_values(":host", hash(&TokenHash::of(token.reveal())));
        held(update.send().await)?.then_some(token).ok_or(StoreError::NotFound)
    }

    /// A write that counts itself, so that a restore can tell the later of two copies.
    pub(super) fn revise(&self, id: String, set: &str, condition: &str) -> UpdateItemFluentBuilder {
        (self.update_item(id).update_expression(format!("SET {set} ADD revision :one")))
            .set_condition_expression((!condition.is_empty()).then(|| condition.into()))
            .expression_attribute_values(":one", number(1))
    }

    /// A write that needs format 2, to a contest that is not closing. `change` and `condition` go
    /// on from those two.
    fn amend(&self, contest: &Contest, change: &str, condition: &str) -> UpdateItemFluentBuilder {
        (self.update_item(item::id(contest.id)))
            .update_expression(format!("SET #format = :format{change}"))
            .condition_expression(format!("stage < :closing{condition}"))
            .expression_attribute_names("#format", "format")
            .expression_attribute_values(":format", number(FORMAT))
            .expression_attribute_values(":closing", number(Stage::Closing as u64))
            .expression_attribute_values(":one", number(1))
    }
}
