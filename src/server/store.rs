//! Where the rooms' logs are, and the offers of a quick match: in this node, or in a Valkey that nodes share.

use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use redis::RedisResult;

use super::valkey::{Stream, Valkey};
use crate::formats::RoomCode;

/// With the log's time for it, in milliseconds.
pub type Record = (u64, Vec<u8>);

pub enum Store {
    /// The room that is on offer, flat and in a pit.
    Memory(Mutex<[Option<RoomCode>; 2]>),
    Valkey(Valkey),
}

pub enum Log {
    /// Nobody else reads it, so it keeps only what is unread.
    Memory {
        opened: Instant,
        unread: Vec<Record>,
    },
    Valkey(Stream),
}

impl Store {
    pub async fn open(valkey: Option<&str>) -> RedisResult<Store> {
        Ok(match valkey {
            Some(address) => Store::Valkey(Valkey::connect(address).await?),
            None => Store::Memory(Mutex::default()),
        })
    }

    pub async fn ping(&self) -> RedisResult<()> {
        match self {
            Store::Memory(_) => Ok(()),
            Store::Valkey(valkey) => valkey.ping().await,
        }
    }

    /// `None` if the code is taken.
    pub async fn create(&self, code: RoomCode, first: Vec<u8>) -> RedisResult<Option<Log>> {
        Ok(match self {
            Store::Memory(_) => Some(Log::Memory { opened: Instant::now(), unread: vec![(0, first)] }),
            Store::Valkey(valkey) => valkey.create(code, &first).await?.map(Log::Valkey),
        })
    }

    /// A room that this node is not serving yet.
    pub async fn find(&self, code: RoomCode) -> RedisResult<Option<Log>> {
        Ok(match self {
            Store::Memory(_) => None,
            Store::Valkey(valkey) => valkey.find(code).await?.map(Log::Valkey),
        })
    }

    /// Returns the room that is now on offer, which is another if that was first.
    pub async fn offer(&self, in_a_pit: bool, code: RoomCode) -> RedisResult<RoomCode> {
        match self {
            Store::Memory(offers) => {
                Ok(*offers.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(in_a_pit)].get_or_insert(code))
            }
            Store::Valkey(valkey) => valkey.offer(in_a_pit, code).await,
        }
    }

    /// Its player may have gone since.
    pub async fn take_offer(&self, in_a_pit: bool) -> RedisResult<Option<RoomCode>> {
        match self {
            Store::Memory(offers) => {
                Ok(offers.lock().unwrap_or_else(PoisonError::into_inner)[usize::from(in_a_pit)].take())
            }
            Store::Valkey(valkey) => valkey.take_offer(in_a_pit).await,
        }
    }
}

impl Log {
    pub fn is_the_only_copy(&self) -> bool {
        matches!(self, Log::Memory { .. })
    }

    pub async fn append(&mut self, records: Vec<Vec<u8>>) -> RedisResult<()> {
        match self {
            _ if records.is_empty() => {}
            Log::Memory { opened, unread } => {
                let now_ms = opened.elapsed().as_millis() as u64;
                unread.extend(records.into_iter().map(|record| (now_ms, record)));
            }
            Log::Valkey(stream) => stream.append(&records).await?,
        }
        Ok(())
    }

    /// Waits for the next. Nothing is lost if the wait is given up.
    pub async fn read(&mut self) -> RedisResult<Vec<Record>> {
        match self {
            Log::Memory { unread, .. } if unread.is_empty() => std::future::pending().await,
            Log::Memory { unread, .. } => Ok(std::mem::take(unread)),
            Log::Valkey(stream) => stream.read().await,
        }
    }
}
