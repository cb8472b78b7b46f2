//! TLS in front of the table, as on AWS.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use gamemaster_tests::Table;
use tempfile::NamedTempFile;
use tokio::net::{TcpListener, TcpStream};
use tokio::task::JoinSet;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::aws_lc_rs;

/// Where Debian and Amazon Linux keep their root certificates.
const SYSTEM_ROOTS: [&str; 2] =
    ["/etc/ssl/certs/ca-certificates.crt", "/etc/pki/tls/certs/ca-bundle.crt"];

pub(crate) struct TlsFront {
    pub(crate) url: String,
    /// The system's roots and our own, since reading them all is part of a start.
    pub(crate) roots: NamedTempFile,
    _listening: JoinSet<()>,
}

impl TlsFront {
    /// `None` on a system whose roots are not in a known file.
    pub(crate) async fn start(table: &Table) -> Option<Self> {
        let system_roots =
            SYSTEM_ROOTS.map(PathBuf::from).into_iter().find(|file| file.exists())?;
        let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).expect("a certificate");
        let roots = NamedTempFile::new().expect("a temporary file");
        let system_roots = fs::read_to_string(system_roots).expect("the roots are text");
        fs::write(&roots, system_roots + &own.cert.pem()).expect("they are written");

        let config = ServerConfig::builder_with_provider(aws_lc_rs::default_provider().into());
        let config = config
            .with_safe_default_protocol_versions()
            .expect("it has them")
            .with_no_client_auth();
        let config = config.with_single_cert(vec![own.cert.into()], own.signing_key.into());
        let acceptor = TlsAcceptor::from(Arc::new(config.expect("the key fits")));
        let listener = TcpListener::bind("127.0.0.1:0").await.expect("a free port");
        let url = format!("https://{}", listener.local_addr().expect("it is bound"));
        let table = table.url().trim_start_matches("http://").to_owned();
        let mut listening = JoinSet::new();
        listening.spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(relay(stream, acceptor.clone(), table.clone()));
            }
        });
        Some(Self { url, roots, _listening: listening })
    }
}

async fn relay(stream: TcpStream, acceptor: TlsAcceptor, table: String) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    let (mut outer, mut inner) = (acceptor.accept(stream).await?, TcpStream::connect(table).await?);
    inner.set_nodelay(true)?;
    tokio::io::copy_bidirectional(&mut outer, &mut inner).await.map(drop)
}
