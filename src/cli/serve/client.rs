//! A client's socket, which notices when the client leaves or stops reading.

use std::io::{self, IoSlice};
use std::net::Shutdown;
use std::pin::Pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, Interest, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

/// How every response starts, whatever its version and status.
const OPENING: &[u8] = b"HTTP/1.";
/// How often to check whether a client has left or stopped reading.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// After its last response, a client that is silent for this long has nothing more on its way.
const LINGER: Duration = Duration::from_secs(1);
/// Left to itself, the system buffers megabytes, and a slow reader's progress would not show.
const SEND_BUFFER: usize = 64 << 10;

#[derive(Debug)]
pub struct Client {
    stream: TcpStream,
    sending: Mutex<Sending>,
}

#[derive(Debug, Default)]
struct Sending {
    /// How many bytes of the next response have gone already.
    ahead: usize,
    /// Whether a response is partly written.
    is_under_way: bool,
    blocked_since: Option<Instant>,
}

impl Client {
    pub fn new(stream: TcpStream) -> Self {
        // The connection works without these.
        let _ = SockRef::from(&stream).set_send_buffer_size(SEND_BUFFER);
        let _ = stream.set_nodelay(true);
        Self { stream, sending: Mutex::default() }
    }

    /// Ends when the client has gone. Only for use while it is owed a response.
    ///
    /// A client that has closed looks just like one that has only finished sending, until it is sent something: then
    /// it resets the connection. So the response's opening is sent early, a byte at a time and ever more seldom.
    pub async fn left(&self) {
        while self.stream.ready(Interest::READABLE).await.is_ok_and(|ready| !ready.is_read_closed()) {
            sleep(POLL_INTERVAL).await;
        }
        let mut pause = POLL_INTERVAL;
        while self.send_a_byte_ahead().is_ok() {
            if timeout(pause, self.stream.ready(Interest::ERROR)).await.is_ok() {
                return;
            }
            pause *= 3;
        }
    }

    /// Ends when the client has taken nothing of a response for longer than `patience` then allows.
    pub async fn stopped_reading(&self, patience: impl Fn() -> Duration) {
        while self.sending().blocked_since.is_none_or(|since| since.elapsed() < patience()) {
            sleep(POLL_INTERVAL).await;
        }
    }

    /// Ends when the client sends no more. To close on a refused body that is still arriving would reset the
    /// connection, and the client would never see why it was refused.
    pub async fn discard_the_rest(&self) {
        let mut buffer = vec![0; SEND_BUFFER];
        while let Ok(Ok(())) = timeout(LINGER, self.stream.readable()).await {
            match self.stream.try_read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                Ok(1..) => tokio::task::yield_now().await,
                Ok(0) | Err(_) => return,
            }
        }
    }

    fn send_a_byte_ahead(&self) -> io::Result<()> {
        let mut sending = self.sending();
        if sending.is_under_way || sending.ahead == OPENING.len() {
            return Ok(());
        }
        match self.stream.try_write(&[OPENING[sending.ahead]]) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
            written => sending.ahead += written?,
        }
        Ok(())
    }

    fn sending(&self) -> MutexGuard<'_, Sending> {
        self.sending.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl AsyncRead for &Client {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        loop {
            ready!(self.stream.poll_read_ready(context))?;
            match self.stream.try_read(buffer.initialize_unfilled()) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                read => {
                    buffer.advance(read?);
                    return Poll::Ready(Ok(()));
                }
            }
        }
    }
}

impl AsyncWrite for &Client {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let mut sending = self.sending();
        sending.is_under_way = true;
        if sending.ahead > 0 {
            let skipped = sending.ahead.min(slices.iter().map(|slice| slice.len()).sum());
            sending.ahead -= skipped;
            return Poll::Ready(Ok(skipped));
        }
        sending.blocked_since.get_or_insert_with(Instant::now);
        loop {
            ready!(self.stream.poll_write_ready(context))?;
            match self.stream.try_write_vectored(slices) {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {}
                written => {
                    sending.blocked_since = None;
                    return Poll::Ready(written);
                }
            }
        }
    }

    /// Otherwise hyper would copy each answer to a buffer of its own, outside the outbox.
    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.sending().is_under_way = false;
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(SockRef::from(&self.stream).shutdown(Shutdown::Write))
    }
}
