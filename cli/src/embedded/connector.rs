//! Hands the AWS SDK's requests straight to the embedded database.
//!
//! A loopback port would work too, but it is slower, and any program or web page on the machine
//! could read secrets through it: dynoxide checks no signatures.

use aws_sdk_dynamodb::config::{
    BehaviorVersion, Builder, IdentityCache, Region, StalledStreamProtectionConfig,
};
use aws_smithy_runtime_api::client::http::{
    HttpConnector, HttpConnectorFuture, SharedHttpConnector, http_client_fn,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_runtime_api::http::StatusCode;
use aws_smithy_types::body::SdkBody;
use dynoxide::Database;
use dynoxide::actions::batch_write_item::{BatchWriteItemRequest, BatchWriteItemResponse};
use serde::Serialize;
use serde_json::from_slice;

use super::access::Access;
use super::delete_together;

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// SDK settings whose calls never leave this process. So they are not signed, which would take a
/// quarter of a read's time, and need no guard against a stalled network.
pub(super) fn in_process(access: Access) -> Builder {
    let connector = SharedHttpConnector::new(access);
    Builder::new()
        .behavior_version(BehaviorVersion::latest())
        .region(Region::from_static("local"))
        .allow_no_auth()
        .identity_cache(IdentityCache::no_cache())
        .stalled_stream_protection(StalledStreamProtectionConfig::disabled())
        .endpoint_url("http://127.0.0.1")
        .http_client(http_client_fn(move |_, _| connector.clone()))
}

impl HttpConnector for Access {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let access = self.clone();
        HttpConnectorFuture::new(async move {
            answer(&access, &request).await.map_err(|failure| ConnectorError::other(failure, None))
        })
    }
}

async fn answer(access: &Access, request: &HttpRequest) -> Result<HttpResponse, Failure> {
    let target = request.headers().get("x-amz-target").unwrap_or_default();
    let body = request.body().bytes().unwrap_or_default();
    match target.trim_start_matches("DynamoDB_20120810.") {
        "GetItem" => read(access, Database::get_item, from_slice(body)?),
        "BatchGetItem" => read(access, Database::batch_get_item, from_slice(body)?),
        "PutItem" => write(access, Database::put_item, from_slice(body)?).await,
        "UpdateItem" => write(access, Database::update_item, from_slice(body)?).await,
        "BatchWriteItem" => write(access, batch_write, from_slice(body)?).await,
        // It only reads, but for too long to keep this thread.
        "Scan" => write(access, Database::scan, from_slice(body)?).await,
        other => Err(format!("{other} is not connected to the embedded DynamoDB").into()),
    }
}

type Operation<Input, Output> = fn(&Database, Input) -> dynoxide::Result<Output>;

fn read<Input, Output: Serialize>(
    access: &Access,
    operation: Operation<Input, Output>,
    input: Input,
) -> Result<HttpResponse, Failure> {
    reply(access.read(|database| operation(database, input))?)
}

async fn write<Input: Send + 'static, Output: Serialize + Send + 'static>(
    access: &Access,
    operation: Operation<Input, Output>,
    input: Input,
) -> Result<HttpResponse, Failure> {
    reply(access.write(move |database| operation(database, input)).await?)
}

fn reply(result: dynoxide::Result<impl Serialize>) -> Result<HttpResponse, Failure> {
    let (status, json) = match result {
        Ok(output) => (200, serde_json::to_string(&output)?),
        Err(error) => (error.status_code(), error.to_json()),
    };
    Ok(HttpResponse::new(StatusCode::try_from(status)?, SdkBody::from(json)))
}

/// dynoxide waits for the disk once for each item of a batch, which makes a reset take minutes.
fn batch_write(
    database: &Database,
    batch: BatchWriteItemRequest,
) -> dynoxide::Result<BatchWriteItemResponse> {
    if batch.request_items.values().flatten().any(|write| write.delete_request.is_none()) {
        return database.batch_write_item(batch);
    }
    for (table, writes) in batch.request_items {
        let deletes = writes.into_iter().filter_map(|write| write.delete_request);
        delete_together(database, &table, deletes.map(|delete| delete.key))?;
    }
    Ok(BatchWriteItemResponse::default())
}
