//! Keeps other web sites from using the server through a visitor's browser.

use std::net::IpAddr;

use hyper::header::{HOST, HeaderValue, ORIGIN};
use hyper::http::uri::Authority;
use hyper::{HeaderMap, StatusCode};
use itertools::Itertools;

use super::origin::Origin;
use super::response::{Refusal, refusal};

/// Admits a request that names this machine directly, and comes from no page, the server's own, or an allowed one.
pub fn admit(headers: &HeaderMap, allowed: &[Origin]) -> Result<(), Refusal> {
    let host = only_host(headers)
        .ok_or_else(|| refusal(StatusCode::BAD_REQUEST, "send the header Host once, with a name or an address"))?;
    let is_own = |origin: &HeaderValue| origin.as_bytes().strip_prefix(b"http://") == Some(host.as_str().as_bytes());
    let is_from_a_welcome_page = headers.get(ORIGIN).is_none_or(is_own) || allowed_origin(headers, allowed).is_some();
    if is_direct(&host) && is_from_a_welcome_page {
        return Ok(());
    }
    Err(refusal(StatusCode::FORBIDDEN, "reach this server by its address or as localhost, from its own page"))
}

/// The request's `Origin`, if it is one of these.
pub fn allowed_origin<'a>(headers: &'a HeaderMap, allowed: &[Origin]) -> Option<&'a HeaderValue> {
    headers.get(ORIGIN).filter(|header| allowed.iter().any(|origin| origin.matches(header)))
}

/// Of two, a proxy on the way might believe one and the server the other.
fn only_host(headers: &HeaderMap) -> Option<Authority> {
    let header = headers.get_all(HOST).iter().exactly_one().ok()?;
    let host: Authority = header.to_str().ok()?.parse().ok()?;
    (!host.as_str().contains('@')).then_some(host)
}

/// A site can point its own name at this machine, but it cannot be `localhost` or a bare address.
fn is_direct(host: &Authority) -> bool {
    let name = host.host().trim_start_matches('[').trim_end_matches(']');
    name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok()
}
