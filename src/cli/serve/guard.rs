//! Keeps other web sites from using the server through a visitor's browser.

use std::net::IpAddr;

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;

/// A site can point its own name at this machine, but it cannot be `localhost` or a bare address.
pub fn is_welcome(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(HOST).and_then(|host| host.to_str().ok()?.parse::<Authority>().ok()) else {
        return false;
    };
    let name = host.host().trim_start_matches('[').trim_end_matches(']');
    let is_direct =
        !host.as_str().contains('@') && (name.eq_ignore_ascii_case("localhost") || name.parse::<IpAddr>().is_ok());
    is_direct
        && headers
            .get(ORIGIN)
            .is_none_or(|origin| origin.as_bytes().strip_prefix(b"http://") == Some(host.as_str().as_bytes()))
}
