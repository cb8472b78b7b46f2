//! A loopback proxy in front of a [`Table`]. It records DynamoDB calls, and makes chosen ones fail.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use axum::body::{Body, to_bytes};
use chacha20::ChaCha8Rng;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::watch;
use tokio::task::JoinSet;

use crate::{Client, Table};

/// One way for a call to go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    /// The connection closes before the table hears the call.
    DropRequest,
    /// The call lands, and the connection closes.
    DropReply,
    /// The table refuses the call as over its throughput.
    Throttle,
    /// A 500, with nothing done.
    Error,
    /// The call lands, and the answer is a 500 all the same.
    ErrorAfterLanding,
    /// The call never arrives, and the connection stays open.
    Stall,
    /// The call lands, and its reply never comes.
    StallReply,
    /// The call arrives this much later, even if the caller has left by then.
    Late(Duration),
    /// The call arrives at [`Proxy::release`], even if the caller has left by then.
    Hold,
    /// A batch does only this many items, and returns the rest as unprocessed.
    ProcessOnly(usize),
}

impl Fault {
    /// The faults that the caller notices at once.
    pub const QUICK: [Self; 5] =
        [Self::DropRequest, Self::DropReply, Self::Throttle, Self::Error, Self::ErrorAfterLanding];
}

/// A call as it reached the proxy. Each retry is a call of its own.
#[derive(Clone, Debug)]
pub struct Call {
    /// Such as `GetItem`.
    pub operation: String,
    pub input: Value,
    /// What the proxy did to it.
    pub fault: Option<Fault>,
}

type Rule = Box<dyn FnMut(&Call) -> Option<Fault> + Send>;

#[derive(Default)]
struct Ledger {
    rule: Option<Rule>,
    calls: Vec<Call>,
    read_units: f64,
    write_units: f64,
}

struct Shared {
    table: Client,
    ledger: Mutex<Ledger>,
    /// Each held call subscribes, and lets go once the table has answered it.
    gate: watch::Sender<()>,
}

/// The proxy. It passes every call on until it is given a rule.
pub struct Proxy {
    url: String,
    shared: Arc<Shared>,
    unopened: Option<TcpSocket>,
    listening: JoinSet<()>,
}

impl Proxy {
    pub fn start(table: &Table) -> Self {
        let mut proxy = Self::closed(table);
        proxy.open();
        proxy
    }

    /// Takes a free port, and refuses connections to it until [`Proxy::open`].
    pub fn closed(table: &Table) -> Self {
        let flavor = Handle::current().runtime_flavor();
        assert_eq!(flavor, RuntimeFlavor::MultiThread, "starting a server blocks this thread");
        let socket = TcpSocket::new_v4().expect("a socket");
        socket.bind(([127, 0, 0, 1], 0).into()).expect("a free port");
        let url = format!("http://{}", socket.local_addr().expect("it is bound"));
        let (table, gate) = (Client::new(table.url()), watch::Sender::new(()));
        let shared = Arc::new(Shared { table, ledger: Mutex::default(), gate });
        Self { url, shared, unopened: Some(socket), listening: JoinSet::new() }
    }

    pub fn open(&mut self) {
        let listener = self.unopened.take().expect("it is closed").listen(1024);
        self.listening.spawn(accept(listener.expect("it listens"), self.shared.clone()));
    }

    /// The endpoint to give a server.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// Lets `rule` choose the fate of each call from now on.
    pub fn fail_when(&self, rule: impl FnMut(&Call) -> Option<Fault> + Send + 'static) {
        self.shared.ledger().rule = Some(Box::new(rule));
    }

    /// Gives `faults` to the next calls of `operation`, one each.
    pub fn fail_next<I>(&self, operation: &'static str, faults: I)
    where
        I: IntoIterator<Item = Fault, IntoIter: Send + 'static>,
    {
        let mut faults = faults.into_iter();
        self.fail_when(move |call| if call.operation == operation { faults.next() } else { None });
    }

    /// Gives one of `faults` to a tenth of all calls.
    pub fn fail_a_tenth(&self, seed: u64, faults: &[Fault]) {
        let (mut rng, faults) = (ChaCha8Rng::seed_from_u64(seed), faults.to_vec());
        self.fail_when(move |_| faults.choose(&mut rng).copied().filter(|_| rng.random_bool(0.1)));
    }

    /// Passes every call on again.
    pub fn heal(&self) {
        self.shared.ledger().rule = None;
    }

    /// Waits until a call is held by [`Fault::Hold`].
    pub async fn until_held(&self) {
        let held = async {
            while self.shared.gate.is_closed() {
                tokio::time::sleep(Duration::from_millis(2)).await;
            }
        };
        tokio::time::timeout(Duration::from_secs(60), held).await.expect("a call is held");
    }

    /// Delivers the held calls, and waits until the table has answered them.
    pub async fn release(&self) {
        self.shared.gate.send(()).expect("a call is held");
        self.shared.gate.closed().await;
    }

    /// The calls since this was last asked.
    pub fn take_calls(&self) -> Vec<Call> {
        std::mem::take(&mut self.shared.ledger().calls)
    }

    /// The read units and write units that the table has reported since this was last asked.
    pub fn take_units(&self) -> (f64, f64) {
        let mut ledger = self.shared.ledger();
        (std::mem::take(&mut ledger.read_units), std::mem::take(&mut ledger.write_units))
    }
}

async fn accept(listener: TcpListener, shared: Arc<Shared>) {
    loop {
        let (mut stream, _) = listener.accept().await.expect("a connection");
        stream.set_nodelay(true).expect("it is TCP");
        let shared = shared.clone();
        let service = service_fn(move |request| answer(request, shared.clone()));
        tokio::spawn(async move {
            let _ =
                http1::Builder::new().serve_connection(TokioIo::new(&mut stream), service).await;
            // Under Wine, the caller does not notice a socket that is only dropped.
            let _ = stream.shutdown().await;
        });
    }
}

/// An error closes the connection without a reply.
async fn answer(request: Request<Incoming>, shared: Arc<Shared>) -> io::Result<Response<Body>> {
    let target = request.headers()["x-amz-target"].to_str().map_err(io::Error::other)?;
    let operation = target.trim_start_matches("DynamoDB_20120810.").to_owned();
    let body = to_bytes(Body::new(request.into_body()), usize::MAX).await;
    let input = serde_json::from_slice(&body.map_err(io::Error::other)?)?;
    let call = shared.record(Call { operation, input, fault: None });

    // On a task of its own, since this future is dropped when the caller leaves.
    let (status, json) = match tokio::spawn(shared.carry_out(call)).await? {
        Outcome::Reply(status, json) => (status, json),
        Outcome::HangUp => return Err(io::ErrorKind::ConnectionAborted.into()),
        Outcome::Silence => std::future::pending().await,
    };
    let reply = Response::builder().header("content-type", "application/x-amz-json-1.0");
    reply.status(status).body(json.to_string().into()).map_err(io::Error::other)
}

enum Outcome {
    Reply(u16, Value),
    HangUp,
    Silence,
}

impl Outcome {
    fn error(status: u16, name: &str) -> Self {
        let name = format!("com.amazonaws.dynamodb.v20120810#{name}");
        Self::Reply(status, json!({"__type": name, "message": "from the fault proxy"}))
    }
}

impl Shared {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().expect("no rule has panicked")
    }

    fn record(&self, mut call: Call) -> Call {
        let mut ledger = self.ledger();
        call.fault = ledger.rule.as_mut().and_then(|rule| rule(&call));
        ledger.calls.push(call.clone());
        call
    }

    async fn carry_out(self: Arc<Self>, call: Call) -> Outcome {
        let Some(fault) = call.fault else { return self.forward(call).await };
        let land_then = async |call, outcome| {
            self.forward(call).await;
            outcome
        };
        let internal_error = Outcome::error(500, "InternalServerError");
        match fault {
            Fault::DropRequest => Outcome::HangUp,
            Fault::DropReply => land_then(call, Outcome::HangUp).await,
            Fault::Throttle => Outcome::error(400, "ProvisionedThroughputExceededException"),
            Fault::Error => internal_error,
            Fault::ErrorAfterLanding => land_then(call, internal_error).await,
            Fault::Stall => Outcome::Silence,
            Fault::StallReply => land_then(call, Outcome::Silence).await,
            Fault::Late(delay) => {
                tokio::time::sleep(delay).await;
                self.forward(call).await
            }
            Fault::Hold => {
                let mut gate = self.gate.subscribe();
                gate.changed().await.expect("the sender is ours");
                self.forward(call).await
            }
            Fault::ProcessOnly(count) => self.forward_part(call, count).await,
        }
    }

    async fn forward_part(&self, mut call: Call, count: usize) -> Outcome {
        let (path, field) = match call.operation.as_str() {
            "BatchGetItem" => ("/Keys", "UnprocessedKeys"),
            _ => ("", "UnprocessedItems"),
        };
        let (path, mut rest) =
            (format!("/{}{path}", Table::NAME), call.input["RequestItems"].clone());
        let left = rest.pointer_mut(&path).and_then(Value::as_array_mut).expect("a batch");
        let done: Vec<Value> = left.drain(..count.min(left.len())).collect();
        let unprocessed = if left.is_empty() { json!({}) } else { rest };
        let mut reply = json!({});
        if !done.is_empty() {
            *call.input["RequestItems"].pointer_mut(&path).expect("a batch") = done.into();
            match self.forward(call).await {
                Outcome::Reply(200, json) => reply = json,
                failure => return failure,
            }
        }
        reply[field] = unprocessed;
        Outcome::Reply(200, reply)
    }

    async fn forward(&self, Call { operation, mut input, .. }: Call) -> Outcome {
        input["ReturnConsumedCapacity"] = "TOTAL".into();
        let request = Table::request(&self.table, &operation, &input);
        let Ok(reply) = Client::try_send(request).await else { return Outcome::HangUp };
        // A batch reports a list, with an entry for each table.
        let consumed = &reply.json["ConsumedCapacity"];
        let units =
            consumed.get(0).unwrap_or(consumed)["CapacityUnits"].as_f64().unwrap_or_default();
        match operation.as_str() {
            "GetItem" | "BatchGetItem" | "Scan" => self.ledger().read_units += units,
            _ => self.ledger().write_units += units,
        }
        Outcome::Reply(reply.status, reply.json)
    }
}
