//! A request's body. Whatever its head shows to be unusable is refused before any of it is read, so a client that waits
//! for `100 Continue` never sends it.

use std::time::Duration;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Body, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{HeaderMap, Request, StatusCode};
use tokio::time::timeout;

use super::response::{JSON, Refusal, refusal};

/// Room for the trace of the hardest known 9x9, twice over.
const LARGEST_BODY: usize = 8 << 20;

pub fn check_head(request: &Request<Incoming>) -> Result<(), Refusal> {
    let headers = request.headers();
    if !is_json(headers) {
        return Err(refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "send the header Content-Type: application/json"));
    }
    let is_plain = lists_only(headers, header::CONTENT_ENCODING, "identity")
        && lists_only(headers, header::TRANSFER_ENCODING, "chunked");
    if !is_plain {
        let refused = refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "send the request uncompressed");
        return Err(refused.with_header(header::ACCEPT_ENCODING, "identity"));
    }
    if request.body().size_hint().lower() > LARGEST_BODY as u64 {
        return Err(too_large());
    }
    Ok(())
}

pub async fn read(body: Incoming, patience: Duration) -> Result<String, Refusal> {
    let collected = timeout(patience, Limited::new(body, LARGEST_BODY).collect()).await;
    match collected.map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive"))? {
        Ok(bytes) => String::from_utf8(bytes.to_bytes().into())
            .map_err(|_| refusal(StatusCode::BAD_REQUEST, "the request is not UTF-8")),
        Err(error) if error.is::<LengthLimitError>() => Err(too_large()),
        Err(_) => Err(refusal(StatusCode::BAD_REQUEST, "the request was cut short")),
    }
}

fn too_large() -> Refusal {
    let message = format!("a request is limited to {} MB", LARGEST_BODY >> 20);
    refusal(StatusCode::PAYLOAD_TOO_LARGE, &message).with_header(header::CONNECTION, "close")
}

fn is_json(headers: &HeaderMap) -> bool {
    let value = headers.get(header::CONTENT_TYPE).map(HeaderValue::as_bytes).unwrap_or_default();
    let media_type = value.split(|&byte| byte == b';').next().unwrap_or_default();
    media_type.trim_ascii().eq_ignore_ascii_case(JSON.as_bytes())
}

/// Whether the header, however often it comes, names no coding but this one.
fn lists_only(headers: &HeaderMap, name: HeaderName, coding: &str) -> bool {
    let listed = headers.get_all(name).into_iter().flat_map(|value| value.as_bytes().split(|&byte| byte == b','));
    listed.map(<[u8]>::trim_ascii).all(|item| item.is_empty() || item.eq_ignore_ascii_case(coding.as_bytes()))
}
