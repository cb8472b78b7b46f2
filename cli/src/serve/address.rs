//! The address at which the rest of the room can reach this server.

use std::net::{IpAddr, SocketAddr};

use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::Request;
use axum::http::HeaderValue;
use axum::http::header::HOST;
use axum::http::uri::Authority;
use axum::middleware::map_request;
use if_addrs::Interface;
use reqwest::Url;

use crate::web_url;

/// How the names of interfaces begin that lead to containers, virtual machines and VPNs.
const VIRTUAL: [&str; 10] =
    ["docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

/// Reads `--public-url`.
pub(super) fn parse_public(text: &str) -> Result<Url> {
    let url = web_url::parse(text).map_err(anyhow::Error::msg)?;
    let is_bare = url.as_str().trim_end_matches('/') == url.origin().ascii_serialization();
    ensure!(is_bare, "it should have no path, such as https://games.example.org");
    Ok(url)
}

/// Whether only this machine can reach a host of this name.
pub(crate) fn is_loopback(host: &str) -> bool {
    let host = host.trim_matches(['[', ']']);
    host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

/// When to put another address in links, in place of the one that a request came to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum When {
    Always,
    /// Any other address is known to work from somewhere, which ours is only thought to.
    ForLoopback,
}

/// Links are made from a request's headers, so this sets them as a reverse proxy at `url` would.
pub(super) fn link_to(router: Router, url: &Url, when: When) -> Result<Router> {
    let host = HeaderValue::from_str(url.authority())?;
    let protocol = HeaderValue::from_str(url.scheme())?;
    Ok(router.layer(map_request(move |mut request: Request| {
        let headers = request.headers_mut();
        let asked = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        if when == When::Always || asked.is_none_or(|asked| is_loopback(asked.host())) {
            headers.insert(HOST, host.clone());
            headers.insert("x-forwarded-proto", protocol.clone());
        }
        std::future::ready(request)
    })))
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
