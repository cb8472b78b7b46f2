//! A function's real binary, running against a Lambda Runtime API on loopback.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::process::Child;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::serve::ListenerExt;
use axum::{Json, Router};
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use tokio::net::TcpListener;
use tokio::sync::{Mutex, Notify, mpsc};
use tokio::task::JoinSet;
use uuid::Uuid;

use crate::{Server, Table, built_command};

const HOST: &str = "abc123.execute-api.us-east-1.amazonaws.com";
const PATIENCE: Duration = Duration::from_secs(60);

/// A running function.
pub struct Function {
    /// The moment before its process was started.
    pub started: Instant,
    child: Child,
    output: NamedTempFile,
    events: mpsc::UnboundedSender<(String, Value)>,
    results: mpsc::UnboundedReceiver<Invoked>,
    _runtime_api: JoinSet<std::io::Result<()>>,
}

/// What a function posted back for one event.
#[derive(Debug)]
pub struct Invoked {
    /// The id that Lambda gave the invocation.
    pub request_id: String,
    /// The reply for API Gateway, or the report of an error.
    pub result: Value,
}

struct Queues {
    events: Mutex<mpsc::UnboundedReceiver<(String, Value)>>,
    results: mpsc::UnboundedSender<Invoked>,
    /// A function asks for an event once it has started up.
    ready: Arc<Notify>,
}

impl Function {
    /// Starts `binary` on the [`Table`] that `endpoint` leads to, and waits out its start-up.
    pub async fn start(binary: &str, endpoint: &str) -> Self {
        Self::start_with(binary, endpoint, &[]).await
    }

    /// Like [`Function::start`], with more environment.
    pub async fn start_with(binary: &str, endpoint: &str, variables: &[(&str, &str)]) -> Self {
        let usual = [("GAMES_TABLE", Table::NAME), ("ADMIN_PASSWORD", Server::PASSWORD)];
        Self::start_only_with(binary, endpoint, usual.iter().chain(variables).copied()).await
    }

    /// Starts `binary` with no variables but Lambda's own and these.
    pub async fn start_only_with<Text: AsRef<OsStr>>(
        binary: &str,
        endpoint: &str,
        variables: impl IntoIterator<Item = (Text, Text)>,
    ) -> Self {
        let ready = Arc::new(Notify::new());
        let (events, queued) = mpsc::unbounded_channel();
        let (posted, results) = mpsc::unbounded_channel();
        let router = Router::new()
            .route("/2018-06-01/runtime/invocation/next", get(next_event))
            .route("/2018-06-01/runtime/invocation/{id}/{response_or_error}", post(take_result))
            .with_state(Arc::new(Queues {
                events: Mutex::new(queued),
                results: posted,
                ready: ready.clone(),
            }));
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let address = listener.local_addr().expect("it is bound").to_string();
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        let mut runtime_api = JoinSet::new();
        runtime_api.spawn(axum::serve(listener, router).into_future());

        let output = NamedTempFile::new().expect("a temporary file");
        let file = File::create(output.path()).expect("it opens");
        let mut command = built_command(binary);
        command.stderr(file.try_clone().expect("a second handle")).stdout(file).envs([
            ("AWS_LAMBDA_RUNTIME_API", address.as_str()),
            ("AWS_LAMBDA_FUNCTION_NAME", binary),
            ("AWS_LAMBDA_FUNCTION_VERSION", "$LATEST"),
            ("AWS_LAMBDA_FUNCTION_MEMORY_SIZE", "256"),
            ("AWS_ENDPOINT_URL", endpoint),
        ]);
        let started = Instant::now();
        let child = command.envs(variables).spawn().expect("it starts");
        let function = Self { started, child, output, events, results, _runtime_api: runtime_api };
        let is_ready = tokio::time::timeout(PATIENCE, ready.notified()).await.is_ok();
        assert!(is_ready, "it did not start: {}", function.log());
        function
    }

    /// The event that an HTTP API sends for a request, in payload format 2.0.
    pub fn event(method: &str, url: &str) -> Value {
        let (path, query) = url.split_once('?').unwrap_or((url, ""));
        json!({
            "version": "2.0",
            "rawPath": path,
            "rawQueryString": query,
            "headers": {"host": HOST, "user-agent": "curl/8", "x-forwarded-proto": "https"},
            "requestContext": {
                "domainName": HOST,
                "http": {"method": method, "path": path, "protocol": "HTTP/1.1"},
                "requestId": "the-gateway's-own-id",
                "stage": "$default",
                "timeEpoch": gamemaster_store::now(),
            },
            "isBase64Encoded": false,
        })
    }

    /// Hands the function an event, and waits for its result.
    pub async fn invoke(&mut self, event: Value) -> Invoked {
        let request_id = Uuid::new_v4().to_string();
        self.events.send((request_id.clone(), event)).expect("the Runtime API runs");
        let invoked = tokio::time::timeout(PATIENCE, self.results.recv()).await.ok().flatten();
        let invoked = invoked.unwrap_or_else(|| panic!("no result came: {}", self.log()));
        assert_eq!(invoked.request_id, request_id);
        invoked
    }

    /// Invokes it with a GET.
    pub async fn get(&mut self, url: &str) -> Invoked {
        self.invoke(Self::event("GET", url)).await
    }

    /// All that it has printed, which Lambda would send to CloudWatch.
    pub fn log(&self) -> String {
        fs::read_to_string(self.output.path()).expect("the log is text")
    }

    /// Its process id.
    pub fn pid(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Function {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Invoked {
    /// The body of a reply that must have this status.
    #[track_caller]
    pub fn body(&self, status: u16) -> &str {
        assert_eq!(self.result["statusCode"], status, "{}", self.result);
        self.result["body"].as_str().unwrap_or_default()
    }

    /// The JSON of a reply that must have this status.
    #[track_caller]
    pub fn json(&self, status: u16) -> Value {
        serde_json::from_str(self.body(status)).expect("the body is JSON")
    }
}

async fn next_event(State(queues): State<Arc<Queues>>) -> Result<impl IntoResponse, StatusCode> {
    queues.ready.notify_one();
    let (request_id, event) = queues.events.lock().await.recv().await.ok_or(StatusCode::GONE)?;
    let deadline = gamemaster_store::now() + PATIENCE.as_millis() as u64;
    let headers = [
        ("lambda-runtime-aws-request-id", request_id),
        ("lambda-runtime-deadline-ms", deadline.to_string()),
        ("lambda-runtime-invoked-function-arn", "arn:aws:lambda:us-east-1:0:function:f".into()),
    ];
    Ok((headers, Json(event)))
}

async fn take_result(
    State(queues): State<Arc<Queues>>,
    Path((request_id, _)): Path<(String, String)>,
    body: String,
) -> StatusCode {
    let result = serde_json::from_str(&body).unwrap_or(Value::String(body));
    let _ = queues.results.send(Invoked { request_id, result });
    StatusCode::ACCEPTED
}
