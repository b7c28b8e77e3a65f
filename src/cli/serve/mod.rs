//! `whydoku serve`: the tutor page, and the library's calls as JSON routes.

mod assets;
mod guard;
mod routes;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::routes::Routes;
use crate::args::Serve;
use crate::reply::{Exit, Failure, remark};

const MOST_CONNECTIONS: usize = 512;
/// For a request's head, and again for its body. A connection takes new requests for as long.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long a connection then has to finish its call and take the answer.
const LAST_CALL: Duration = Duration::from_secs(120);

pub fn run(args: &Serve) -> Result<Exit, Failure> {
    let mut runtime = tokio::runtime::Builder::new_current_thread();
    let runtime = runtime.enable_all().thread_stack_size(crate::STACK).build();
    runtime.map_err(|error| Failure::Usage(format!("cannot start the server: {error}")))?.block_on(listen(args))
}

async fn listen(args: &Serve) -> Result<Exit, Failure> {
    let wanted = SocketAddr::new(args.bind, args.port);
    let unusable = |error: std::io::Error| {
        Failure::Usage(format!("cannot listen on {wanted}: {}; try another --port", error.kind()))
    };
    let listener = TcpListener::bind(wanted).await.map_err(unusable)?;
    let url = format!("http://{}/", listener.local_addr().map_err(unusable)?);
    remark(&format!("The tutor is at {url} (Ctrl-C stops it)\n"));
    if args.opens_browser() {
        // The address has been printed, so a missing browser needs no complaint.
        let _ = open::that_detached(&url);
    }
    let (routes, seats) = (Arc::new(Routes::new(args.threads)), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    while let Ok(seat) = seats.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            // Most likely out of file handles, which closing connections will free.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let routes = routes.clone();
        tokio::spawn(async move {
            let service =
                service_fn(|request| async { Ok::<_, std::convert::Infallible>(routes.answer(request).await) });
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(64 << 10);
            let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service));
            if timeout(PATIENCE, connection.as_mut()).await.is_err() {
                connection.as_mut().graceful_shutdown();
                let _ = timeout(LAST_CALL, connection).await;
            }
            drop(seat);
        });
    }
    Ok(Exit::Done)
}
