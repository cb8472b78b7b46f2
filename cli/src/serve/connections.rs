//! HTTP connections, with the time limits that `axum::serve` does not set. Without them, phones
//! that have left the room would hold their connections until none could be opened.

use std::io::{self, ErrorKind};
use std::pin::{Pin, pin};
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use axum::body::Bytes;
use hyper::Request;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Sleep, sleep};
use tokio_io_timeout::TimeoutStream;

/// How long a client has to send its next request, and then that request's body, or to read more of
/// a reply. The time that we take to answer does not count, so a long `wait` is never cut.
const SENDING_TIME: Duration = Duration::from_secs(15);

/// Serves `router` until `stopped`, and then until the requests under way are answered.
pub(super) async fn serve(listener: TcpListener, router: Router, stopped: impl Future) {
    let (connections, mut stopped) = (GracefulShutdown::new(), pin!(stopped));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(SENDING_TIME);
    // Without a state, axum would build the routes again for each request.
    let router = TowerToHyperService::new(router.with_state(()));
    loop {
        let stream = tokio::select! {
            stream = accept(&listener) => stream,
            _ = &mut stopped => break,
        };
        let router = router.clone();
        let service = service_fn(move |request: Request<Incoming>| {
            router.call(request.map(|body| TimedBody { body, deadline: None }))
        });
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(SENDING_TIME));
        let stream = TokioIo::new(Box::pin(stream));
        tokio::spawn(connections.watch(http.serve_connection(stream, service)));
    }
    drop(listener);
    connections.shutdown().await;
}

async fn accept(listener: &TcpListener) -> TcpStream {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => {
                let _ = stream.set_nodelay(true);
                return stream;
            }
            Err(error) if error.kind() == ErrorKind::ConnectionAborted => {}
            Err(cause) => {
                tracing::error!(%cause, "new connections must wait");
                sleep(Duration::from_secs(1)).await;
            }
        }
    }
}

/// A request's body, which fails if it takes too long to arrive.
struct TimedBody {
    body: Incoming,
    deadline: Option<Pin<Box<Sleep>>>,
}

impl Body for TimedBody {
    type Data = Bytes;
    type Error = io::Error;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<io::Result<Frame<Bytes>>>> {
        if let Poll::Ready(frame) = Pin::new(&mut self.body).poll_frame(context) {
            return Poll::Ready(frame.map(|frame| frame.map_err(io::Error::other)));
        }
        let deadline = self.deadline.get_or_insert_with(|| Box::pin(sleep(SENDING_TIME)));
        deadline.as_mut().poll(context).map(|()| Some(Err(ErrorKind::TimedOut.into())))
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}
