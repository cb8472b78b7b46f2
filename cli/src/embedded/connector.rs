//! Hands the AWS SDK's requests straight to the embedded database.
//!
//! A loopback port would work too, but it is slower, and any program on the machine
//! could read secrets through it.

use std::sync::atomic::Ordering::Relaxed;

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
use dynoxide::DynoxideError::ValidationException;
use dynoxide::actions::batch_write_item::{BatchWriteItemRequest, BatchWriteItemResponse};
use gamemaster_store::StoreError;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::access::Access;
use super::delete_together;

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
            let target = request.headers().get("x-amz-target").unwrap_or_default();
            let answered = answer(&access, target, request.body().bytes().unwrap_or_default());
            let (status, json) =
                answered.await.map_err(|fault| ConnectorError::other(fault.into(), None))?;
            let status = StatusCode::try_from(status).expect("dynoxide gives HTTP's statuses");
            Ok(HttpResponse::new(status, SdkBody::from(json)))
        })
    }
}

/// An HTTP status and its JSON, or a fault of the data file.
type Reply = Result<(u16, String), StoreError>;

/// Carries out the operation that `target` names.
pub(super) async fn answer(access: &Access, target: &str, body: &[u8]) -> Reply {
    let read = |operation: Operation| access.read(|database| operation(database, body));
    let write = async |operation: Operation| {
        let body = body.to_vec();
        access.write(move |database| operation(database, &body)).await
    };
    let delete = async |operation: Operation| {
        let (body, holds_deleted) = (body.to_vec(), access.holds_deleted.clone());
        let work = move |database: &Database| {
            holds_deleted.store(true, Relaxed);
            operation(database, &body)
        };
        access.write(work).await
    };
    let answered = match target.trim_start_matches("DynamoDB_20120810.") {
        "GetItem" => read(|db, body| json(db.get_item(parse(body)?))),
        "BatchGetItem" => read(|db, body| json(db.batch_get_item(parse(body)?))),
        "Query" => read(|db, body| json(db.query(parse(body)?))),
        "ListTables" => read(|db, body| json(db.list_tables(parse(body)?))),
        "DescribeTable" => read(|db, body| json(db.describe_table(parse(body)?))),
        "PutItem" => write(|db, body| json(db.put_item(parse(body)?))).await,
        "UpdateItem" => write(|db, body| json(db.update_item(parse(body)?))).await,
        "DeleteItem" => delete(|db, body| json(db.delete_item(parse(body)?))).await,
        "BatchWriteItem" => delete(|db, body| json(batch_write(db, parse(body)?))).await,
        "TransactWriteItems" => write(|db, body| json(db.transact_write_items(parse(body)?))).await,
        "CreateTable" => write(|db, body| json(db.create_table(parse(body)?))).await,
        // It only reads, but for too long to keep this thread.
        "Scan" => write(|db, body| json(db.scan(parse(body)?))).await,
        other => Ok(Err(ValidationException(format!("This table has no operation {other:?}.")))),
    };
    Ok(answered?.map_or_else(|error| (error.status_code(), error.to_json()), |json| (200, json)))
}

type Operation = fn(&Database, &[u8]) -> dynoxide::Result<String>;

fn parse<Input: DeserializeOwned>(body: &[u8]) -> dynoxide::Result<Input> {
    serde_json::from_slice(body).map_err(|error| ValidationException(error.to_string()))
}

fn json(output: dynoxide::Result<impl Serialize>) -> dynoxide::Result<String> {
    Ok(serde_json::to_string(&output?).expect("a reply's keys are all text"))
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
