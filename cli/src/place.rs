//! Where the games are kept: in a data file, or in a real DynamoDB table.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use aws_credential_types::provider::error::CredentialsError;
use aws_credential_types::provider::{self, ProvideCredentials, SharedCredentialsProvider, future};
use aws_sdk_dynamodb::config::{BehaviorVersion, Builder, Credentials, Region};
use gamemaster_api::is_loopback;
use gamemaster_store::{Store, StoreError};
use reqwest::Url;
use tokio::sync::Mutex;
use tokio::task::JoinHandle;

use crate::embedded::file;
use crate::web_url;

#[derive(Debug, clap::Args)]
pub(crate) struct Place {
    /// The file that keeps the games [default: gamemaster/games.db in your data folder]
    #[arg(long, value_name = "FILE", conflicts_with = "table")]
    pub(crate) data: Option<PathBuf>,
    /// The DynamoDB table that keeps them instead, reached with the usual AWS credentials
    #[arg(long, value_name = "NAME")]
    table: Option<String>,
    /// Where that table is, if not on AWS
    #[arg(long, value_name = "URL", requires = "table", value_parser = web_url::parse)]
    endpoint: Option<Url>,
}

impl Place {
    /// The data file, for a command that has no reason to make one.
    pub(crate) fn existing_file(self) -> Result<PathBuf> {
        let path = file::locate(self.data)?;
        let name = path.display();
        ensure!(path.exists(), "There is no data file at {name}. Name yours with --data FILE.");
        Ok(path)
    }

    /// The store on the table, and what to call it, if a table was named.
    pub(crate) async fn table(&self, ttl: Duration) -> Result<Option<(Store, String)>> {
        let Some(table) = &self.table else { return Ok(None) };
        let store = open(table, self.endpoint.as_ref(), ttl).await?;
        Ok(Some((store, format!("the DynamoDB table {table}"))))
    }
}

/// A wrong name will not mend itself, and is refused. A table that is down may come back.
async fn open(table: &str, endpoint: Option<&Url>, ttl: Duration) -> Result<Store> {
    let store = Store::new(config(endpoint).await, table, ttl);
    match store.load(Default::default()).await {
        Err(StoreError::Unavailable(cause)) if cause == "ResourceNotFoundException" => {
            bail!("There is no table {table:?} there. Check --table, --endpoint and AWS_REGION.")
        }
        Err(StoreError::Unavailable(cause)) => {
            tracing::warn!(cause, "the table does not answer yet");
        }
        _ => {}
    }
    Ok(store)
}

async fn config(endpoint: Option<&Url>) -> Builder {
    let Some(endpoint) = endpoint else { return account_config().await };
    // A table on this machine needs no account, and a search for one would end at EC2's metadata.
    let has_account =
        ["AWS_ACCESS_KEY_ID", "AWS_REGION"].iter().all(|name| std::env::var(name).is_ok());
    let config = if is_loopback(endpoint.as_str()) && !has_account {
        dummy_config()
    } else {
        account_config().await
    };
    config.endpoint_url(endpoint.as_str())
}

/// For a DynamoDB that checks no signatures. It never touches the user's own keys.
fn dummy_config() -> Builder {
    Builder::new()
        .behavior_version(BehaviorVersion::latest())
        .region(Region::from_static("us-east-1"))
        .credentials_provider(Credentials::new("local", "local", None, None, "gamemaster"))
}

async fn account_config() -> Builder {
    let account = aws_config::load_from_env().await;
    let config = Builder::from(&account);
    match account.credentials_provider() {
        Some(source) => config.credentials_provider(Unhurried::start(source).await),
        None => config,
    }
}

/// Credentials whose fetch outlives the call that began it. Single sign-on or a
/// `credential_process` can take seconds, and the store gives each attempt only one.
#[derive(Debug)]
struct Unhurried {
    source: SharedCredentialsProvider,
    fetch: Mutex<Option<JoinHandle<provider::Result>>>,
}

impl Unhurried {
    /// Waits for the first credentials, so that the first request need not.
    async fn start(source: SharedCredentialsProvider) -> Self {
        let first = source.provide_credentials().await;
        if let Err(error) = &first {
            let causes: Vec<_> = anyhow::Chain::new(error).map(ToString::to_string).collect();
            tracing::warn!(cause = causes.join(": "), "there are no AWS credentials yet");
        }
        Self { source, fetch: Mutex::new(Some(tokio::spawn(async { first }))) }
    }
}

impl ProvideCredentials for Unhurried {
    fn provide_credentials<'a>(&'a self) -> future::ProvideCredentials<'a>
    where
        Self: 'a,
    {
        future::ProvideCredentials::new(async {
            let (mut fetch, source) = (self.fetch.lock().await, self.source.clone());
            let begin = || tokio::spawn(async move { source.provide_credentials().await });
            let fetched = fetch.get_or_insert_with(begin).await;
            *fetch = None;
            fetched.map_err(CredentialsError::provider_error)?
        })
    }
}
