//! Bounds the memory of answers that their clients have yet to take.

use std::sync::Arc;

use hyper::body::Bytes;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::settings::SMALL;

pub struct Outbox {
    size: u32,
    /// A permit for each free byte.
    room: Arc<Semaphore>,
}

impl Outbox {
    pub fn new(size: u32) -> Self {
        Self { size, room: Arc::new(Semaphore::new(size as usize)) }
    }

    /// Waits for room, which the bytes keep until they are dropped. An answer larger than the outbox takes all of it.
    pub async fn admit(&self, mut json: String) -> Bytes {
        json.shrink_to_fit();
        if json.len() <= SMALL {
            return json.into();
        }
        let needed = json.len().min(self.size as usize) as u32;
        let room = self.room.clone().acquire_many_owned(needed).await.expect("the semaphore is never closed");
        Bytes::from_owner(Answer { json, _room: room })
    }

    /// True whenever an answer is waiting, since it reserves what room there is.
    pub fn is_full(&self) -> bool {
        self.room.available_permits() == 0
    }
}

struct Answer {
    json: String,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Answer {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}
