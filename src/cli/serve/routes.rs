//! Answers one request.

use std::num::NonZeroUsize;
use std::sync::Arc;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_TYPE, HeaderName, HeaderValue};
use hyper::{Method, Request, Response, StatusCode};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use whydoku::Error;

use super::{PATIENCE, assets, guard};

/// Room for the trace of the hardest known 9x9, twice over.
const LARGEST_BODY: usize = 8 << 20;
/// Calls that may be arriving, waiting, running or being sent, in each lane.
const LONGEST_QUEUE: usize = 64;
const JSON: &str = "application/json";
const HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cache-control", "no-cache"),
];

type Refusal = (StatusCode, String);

struct Lane {
    queue: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

pub struct Routes {
    /// Drawing the board has workers of its own, so that play goes on while others think.
    drawing: Lane,
    thinking: Lane,
}

impl Routes {
    pub fn new(threads: Option<NonZeroUsize>) -> Self {
        // One slow call must not hold up a hint, even on one core.
        let lane = || Lane {
            queue: Arc::new(Semaphore::new(LONGEST_QUEUE)),
            workers: Arc::new(Semaphore::new(2 * crate::batch::thread_count(threads))),
        };
        Self { drawing: lane(), thinking: lane() }
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Response<Full<Bytes>> {
        let (status, body, media_type) = match self.route(request).await {
            Ok((body, media_type)) => (StatusCode::OK, body, media_type),
            Err((status, record)) => (status, record.into(), JSON),
        };
        let mut response = Response::new(Full::new(body));
        *response.status_mut() = status;
        for (name, value) in HEADERS.into_iter().chain([("content-type", media_type)]) {
            response.headers_mut().insert(HeaderName::from_static(name), HeaderValue::from_static(value));
        }
        response
    }

    async fn route(&self, request: Request<Incoming>) -> Result<(Bytes, &'static str), Refusal> {
        if !guard::is_welcome(request.headers()) {
            return Err(refusal(
                StatusCode::FORBIDDEN,
                "reach this server by its address or as localhost, from its own page",
            ));
        }
        let (path, method) = (request.uri().path(), request.method());
        let name = whydoku::CALLS.iter().copied().find(|&name| path.strip_prefix("/api/") == Some(name));
        match (assets::find(path), name) {
            (Some((bytes, media_type)), _) if [Method::GET, Method::HEAD].contains(method) => {
                Ok((bytes.into(), media_type))
            }
            (_, Some(name)) if method == Method::POST => Ok((self.call(name, request).await?, JSON)),
            (None, None) => Err(refusal(StatusCode::NOT_FOUND, "there is nothing at this path")),
            _ => Err(refusal(StatusCode::METHOD_NOT_ALLOWED, "use GET for the page, and POST for /api")),
        }
    }

    async fn call(&self, name: &'static str, request: Request<Incoming>) -> Result<Bytes, Refusal> {
        if !request.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(JSON.as_bytes())) {
            return Err(refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "send the header Content-Type: application/json"));
        }
        let is_drawing = name == "page" && request.uri().query() == Some("board");
        let lane = if is_drawing { &self.drawing } else { &self.thinking };
        let busy = || refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again in a moment");
        let place = lane.queue.clone().try_acquire_owned().map_err(|_| busy())?;
        let body = read(request.into_body()).await?;
        if is_drawing && !serde_json::from_str::<View<'_>>(&body).is_ok_and(|it| it.view == "board") {
            return Err(refusal(StatusCode::BAD_REQUEST, "this path only draws the board"));
        }
        let worker = lane.workers.clone().acquire_owned().await.map_err(|_| busy())?;
        // The worker is held until the call ends, even if its client has gone.
        match tokio::task::spawn_blocking(move || (whydoku::call_limited(name, &body), worker).0).await {
            Ok(Ok(json)) => Ok(Bytes::from_owner(Answer { json, _place: place })),
            Ok(Err(error @ (Error::Input(_) | Error::Shape(_) | Error::Invalid(_)))) => {
                Err((StatusCode::BAD_REQUEST, error.to_json()))
            }
            Ok(Err(error)) => Err((StatusCode::UNPROCESSABLE_ENTITY, error.to_json())),
            Err(_) => Err(refusal(StatusCode::INTERNAL_SERVER_ERROR, "the call failed unexpectedly")),
        }
    }
}

#[derive(Deserialize)]
struct View<'a> {
    view: &'a str,
}

/// It keeps its place in the queue until it is sent, so that clients who do not read cannot pile answers up.
struct Answer {
    json: String,
    _place: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Answer {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

async fn read(body: Incoming) -> Result<String, Refusal> {
    let collected = tokio::time::timeout(PATIENCE, Limited::new(body, LARGEST_BODY).collect()).await;
    match collected.map_err(|_| refusal(StatusCode::REQUEST_TIMEOUT, "the request took too long to arrive"))? {
        Ok(bytes) => String::from_utf8(bytes.to_bytes().into())
            .map_err(|_| refusal(StatusCode::BAD_REQUEST, "the request is not UTF-8")),
        Err(error) if error.is::<LengthLimitError>() => {
            Err(refusal(StatusCode::PAYLOAD_TOO_LARGE, &format!("a request is limited to {} MB", LARGEST_BODY >> 20)))
        }
        Err(_) => Err(refusal(StatusCode::BAD_REQUEST, "the request was cut short")),
    }
}

fn refusal(status: StatusCode, message: &str) -> Refusal {
    (status, json!({"error": {"message": message, "kind": "refused"}}).to_string())
}
