//! Hands the AWS SDK's requests straight to the embedded database.
//!
//! A loopback port would work too, but it is slower, and any program or web page on the machine
//! could read secrets through it: dynoxide checks no signatures.

use aws_sdk_dynamodb::config::Builder;
use aws_smithy_runtime_api::client::http::{
    HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_runtime_api::http::StatusCode;
use aws_smithy_types::body::SdkBody;
use dynoxide::Database;
use serde::Serialize;
use serde::de::DeserializeOwned;

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// SDK settings whose calls never leave this process.
pub(crate) fn in_process(database: Database) -> Builder {
    let connector = SharedHttpConnector::new(InProcess(database));
    super::dummy_config()
        .endpoint_url("http://127.0.0.1")
        .http_client(http_client_fn(move |_, _| connector.clone()))
}

struct InProcess(Database);

impl std::fmt::Debug for InProcess {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("InProcess")
    }
}

impl HttpConnector for InProcess {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let database = self.0.clone();
        HttpConnectorFuture::new(async move {
            // A read is over sooner than a thread can be woken; the rest wait for the disk.
            let answered = if operation(&request) == "GetItem" {
                answer(&database, &request)
            } else {
                let work = tokio::task::spawn_blocking(move || answer(&database, &request));
                work.await.unwrap_or_else(|panic| Err(panic.into()))
            };
            answered.map_err(|failure| ConnectorError::other(failure, None))
        })
    }
}

fn operation(request: &HttpRequest) -> &str {
    let target = request.headers().get("x-amz-target").unwrap_or_default();
    target.trim_start_matches("DynamoDB_20120810.")
}

fn answer(database: &Database, request: &HttpRequest) -> Result<HttpResponse, Failure> {
    let body = request.body().bytes().unwrap_or_default();
    match operation(request) {
        "GetItem" => exchange(body, |input| database.get_item(input)),
        "PutItem" => exchange(body, |input| database.put_item(input)),
        "UpdateItem" => exchange(body, |input| database.update_item(input)),
        "BatchGetItem" => exchange(body, |input| database.batch_get_item(input)),
        "Scan" => exchange(body, |input| database.scan(input)),
        "BatchWriteItem" => exchange(body, |input| database.batch_write_item(input)),
        other => Err(format!("{other} is not connected to the embedded DynamoDB").into()),
    }
}

fn exchange<Input: DeserializeOwned, Output: Serialize>(
    body: &[u8],
    call: impl FnOnce(Input) -> dynoxide::Result<Output>,
) -> Result<HttpResponse, Failure> {
    let (status, json) = match call(serde_json::from_slice(body)?) {
        Ok(output) => (200, serde_json::to_string(&output)?),
        Err(error) => (error.status_code(), error.to_json()),
    };
    Ok(HttpResponse::new(StatusCode::try_from(status)?, SdkBody::from(json)))
}
