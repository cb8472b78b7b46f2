//! Making a contest, and changing its state and its list of entrants.

use aws_sdk_dynamodb::operation::update_item::builders::UpdateItemFluentBuilder;
use aws_sdk_dynamodb::types::AttributeValue::{L, Ns, Ss};
use gamemaster_game::contest::{Plan, name_key};
use uuid::Uuid;

use super::item::{self, bytes};
use super::{Contest, Entrant, Stage, held};
use crate::error::StoreError;
use crate::item::{Item, has_expired, number, text};
use crate::store::{Store, now};
use crate::token::{Token, TokenHash};

impl Store {
    /// Stores a new contest, and issues a token for its host and for each of `names`.
    pub async fn create_contest(
        &self,
        plan: Plan,
        title: Option<String>,
        names: Vec<String>,
    ) -> Result<(Contest, Token, Vec<Token>), StoreError> {
        let (id, ttl, host) = (Uuid::new_v4(), self.expiry_after(now()), Token::generate());
        let tokens: Vec<Token> = names.iter().map(|_| Token::generate()).collect();
        let entrant = |(name, token): (String, &Token)| Entrant {
            name,
            removed: false,
            token: TokenHash::of(token.reveal()),
        };
        let contest = Contest {
            id,
            code: self.reserve_code(id, ttl).await?,
            title,
            plan,
            stage: Stage::Open,
            by_invitation: !names.is_empty(),
            entrants: names.into_iter().zip(&tokens).map(entrant).collect(),
            host: TokenHash::of(host.reveal()),
            ttl,
        };
        // Nobody else has this id. The condition keeps a late attempt from wiping out the entrants.
        let put = self.client.put_item().table_name(&self.table).set_item(Some(contest.to_item()));
        held(put.condition_expression("attribute_not_exists(id)").send().await)?;
        Ok((contest, host, tokens))
    }

    /// Reads a contest.
    pub async fn load_contest(&self, id: Uuid) -> Result<Contest, StoreError> {
        let item = self.get(item::id(id)).await?.ok_or(StoreError::NotFound)?;
        Ok(Contest::from_item(id, &item)?)
    }

    /// Adds an entrant, unless by now the name or the token is in use, or the contest is full or
    /// closing. After `false`, read the contest again to see which.
    ///
    /// The table checks each of these itself, so a whole class can join in the same instant.
    pub async fn enrol(
        &self,
        contest: &Contest,
        name: &str,
        token: &str,
    ) -> Result<bool, StoreError> {
        let token = bytes(TokenHash::of(token).0);
        let update = (self.update_item(item::id(contest.id)))
            .update_expression(
                "SET #names = list_append(#names, :names), tokens = list_append(tokens, :tokens) \
                 ADD taken :keys",
            )
            .condition_expression(
                "stage < :closing AND NOT contains(taken, :key) AND NOT contains(tokens, :token) \
                 AND (attribute_not_exists(taken) OR size(taken) < :most) AND size(#names) < :ever",
            )
            .expression_attribute_names("#names", "names")
            .expression_attribute_values(":names", L(vec![text(name)]))
            .expression_attribute_values(":tokens", L(vec![token.clone()]))
            .expression_attribute_values(":keys", Ss(vec![name_key(name)]))
            .expression_attribute_values(":closing", number(Stage::Closing as u64))
            .expression_attribute_values(":key", text(name_key(name)))
            .expression_attribute_values(":token", token)
            .expression_attribute_values(":most", number(contest.plan.most_entrants() as u64))
            .expression_attribute_values(":ever", number(contest.most_ever_listed() as u64));
        held(update.send().await)
    }

    /// Marks an entrant as removed, and frees their name and their place.
    pub async fn strike_off(&self, contest: &Contest, entrant: usize) -> Result<(), StoreError> {
        let key = name_key(&contest.entrants[entrant].name);
        let update = (self.update_item(item::id(contest.id)))
            .update_expression("ADD removed :numbers DELETE taken :keys")
            // A late attempt must not free the name again, once someone else has taken it.
            .condition_expression("attribute_exists(id) AND NOT contains(removed, :number)")
            .expression_attribute_values(":numbers", Ns(vec![entrant.to_string()]))
            .expression_attribute_values(":number", number(entrant as u64))
            .expression_attribute_values(":keys", Ss(vec![key]));
        held(update.send().await).map(drop)
    }

    /// Moves a contest on to `stage`, unless it is there or past it.
    pub async fn advance_contest(
        &self,
        contest: &mut Contest,
        stage: Stage,
    ) -> Result<(), StoreError> {
        if contest.stage >= stage {
            return Ok(());
        }
        let update = (self.update_item(item::id(contest.id)))
            .update_expression("SET stage = :stage")
            .condition_expression("stage < :stage")
            .expression_attribute_values(":stage", number(stage as u64));
        held(update.send().await)?;
        contest.stage = stage;
        Ok(())
    }

    pub(super) async fn get(&self, id: String) -> Result<Option<Item>, StoreError> {
        let get = self.client.get_item().table_name(&self.table).key("id", text(id));
        Ok(get.consistent_read(true).send().await?.item.filter(|item| !has_expired(item, now())))
    }

    pub(super) fn update_item(&self, id: String) -> UpdateItemFluentBuilder {
        self.client.update_item().table_name(&self.table).key("id", text(id))
    }
}
