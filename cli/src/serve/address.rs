//! The address at which the rest of the room can reach this server.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::HOST;
use axum::middleware::map_request;
use gamemaster_api::is_loopback;
use if_addrs::Interface;
use reqwest::Url;

use crate::web_url;

/// How the names of interfaces begin that lead to containers, virtual machines and VPNs.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

pub(super) fn parse_public(text: &str) -> Result<Url> {
    let url = web_url::parse(text).map_err(anyhow::Error::msg)?;
    let is_bare = url.as_str().trim_end_matches('/') == url.origin().ascii_serialization();
    ensure!(is_bare, "it should have no path, such as https://games.example.org");
    Ok(url)
}

/// Links are made from a request's headers, so this sets them as a reverse proxy would: at `public`,
/// or else at the address that this machine has now, for a laptop may change networks.
pub(super) fn link(router: Router, public: Option<Url>, bound: SocketAddr) -> Router {
    if public.is_none() && bound.ip().is_loopback() {
        return router;
    }
    router.layer(map_request(move |mut request: Request| {
        let headers = request.headers_mut();
        // Any other address is known to work from somewhere, which ours is only thought to.
        let is_own = headers.get(HOST).and_then(|host| host.to_str().ok()).is_none_or(is_loopback);
        let url =
            public.clone().or_else(|| is_own.then(|| room_urls(bound))?.first()?.parse().ok());
        if let Some(url) = url {
            let value = |text| HeaderValue::from_str(text).expect("a URL is ASCII");
            headers.insert(HOST, value(url.authority()));
            headers.insert("x-forwarded-proto", value(url.scheme()));
        }
        std::future::ready(request)
    }))
}

/// Where this machine's own browser finds a server that listens at `bound`.
pub(super) fn own_url(bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() {
        format!("http://localhost:{}", bound.port())
    } else {
        format!("http://{bound}")
    }
}

/// Where other devices may find it, the likeliest first. There are none if it listens on loopback.
pub(super) fn room_urls(bound: SocketAddr) -> Vec<String> {
    let addresses = match bound.ip() {
        ip if ip.is_unspecified() => rank(if_addrs::get_if_addrs().unwrap_or_default()),
        ip if ip.is_loopback() => Vec::new(),
        ip => vec![ip],
    };
    addresses
        .into_iter()
        .map(|ip| format!("http://{}", SocketAddr::new(ip, bound.port())))
        .collect()
}

fn rank(mut interfaces: Vec<Interface>) -> Vec<IpAddr> {
    // Nobody types an IPv6 address from a projector.
    interfaces.retain(|interface| interface.ip().is_ipv4() && !interface.is_loopback());
    interfaces.sort_by_key(|interface| {
        let name = interface.name.to_ascii_lowercase();
        let is_virtual = interface.is_p2p() || VIRTUAL.iter().any(|start| name.starts_with(start));
        (!interface.is_oper_up(), interface.is_link_local(), is_virtual)
    });
    interfaces.iter().map(Interface::ip).collect()
}
