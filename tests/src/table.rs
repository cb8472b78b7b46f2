//! `gamemaster dynamodb` on a free port, for tests that look at items or share a table.

use reqwest::{Method, RequestBuilder};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Client, Process, built_command};

/// A running DynamoDB with an empty games table.
pub struct Table {
    pub process: Process,
    client: Client,
    _folder: TempDir,
}

impl Table {
    pub const NAME: &str = "games";

    /// Starts it on a data file of its own.
    pub fn start() -> Self {
        let folder = TempDir::new().expect("a temporary folder");
        let mut command = built_command("gamemaster");
        command.args(["dynamodb", "--port", "0", "--data"]).arg(folder.path().join("games.db"));
        if let Some(other) = Self::other_program() {
            command = std::process::Command::new(other);
            command.env("AWS_EC2_METADATA_DISABLED", "true");
        }
        let process = Process::start(&mut command);
        Self { client: Client::new(&process.url), process, _folder: folder }
    }

    /// Another DynamoDB to start in its place, and in place of every server's data file.
    pub(crate) fn other_program() -> Option<std::ffi::OsString> {
        std::env::var_os("GAMEMASTER_TEST_TABLE")
    }

    pub fn url(&self) -> &str {
        &self.process.url
    }

    /// Makes one call in DynamoDB's JSON, which must succeed.
    pub async fn call(&self, operation: &str, input: Value) -> Value {
        let reply = Client::send(Self::request(&self.client, operation, &input)).await;
        assert_eq!(reply.status, 200, "{operation}: {}", reply.text);
        reply.json
    }

    /// A game's item in DynamoDB's JSON, or null.
    pub async fn item(&self, id: &str) -> Value {
        let input = json!({"TableName": Self::NAME, "Key": {"id": {"S": id}}});
        self.call("GetItem", input).await["Item"].clone()
    }

    /// Writes an item given in DynamoDB's JSON.
    pub async fn put(&self, item: &Value) {
        self.call("PutItem", json!({"TableName": Self::NAME, "Item": item})).await;
    }

    /// A call with a signature of the right shape, which is all that dynoxide asks.
    pub(crate) fn request(client: &Client, operation: &str, input: &Value) -> RequestBuilder {
        let credential = "local/20260101/us-east-1/dynamodb/aws4_request";
        let signature =
            format!("AWS4-HMAC-SHA256 Credential={credential}, SignedHeaders=host, Signature=0");
        (client.request(Method::POST, "/"))
            .header("authorization", signature)
            .header("x-amz-date", "20260101T000000Z")
            .header("x-amz-target", format!("DynamoDB_20120810.{operation}"))
            .header("content-type", "application/x-amz-json-1.0")
            .body(input.to_string())
    }
}
