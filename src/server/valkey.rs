//! A room's log as a Valkey stream. The first half of an entry's id is Valkey's time, so all nodes have one clock.

use std::time::Duration;

use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::streams::StreamReadReply;
use redis::{AsyncConnectionConfig, Client, ErrorKind, RedisResult, cmd};
use tokio::sync::mpsc;

use super::store::Record;
use crate::formats::RoomCode;
use crate::online::limits::FORGOTTEN_MS;
use crate::online::protocol::VERSION;

const FIELD: &str = "r";
const RECORDS_A_READ: usize = 1000;
const PATIENCE: Duration = Duration::from_secs(2);
const READ_WAIT: Duration = Duration::from_secs(2);
const CREATE: &str = "if redis.call('EXISTS', KEYS[1]) == 1 then return 0 end
redis.call('XADD', KEYS[1], '*', ARGV[1], ARGV[2])
return redis.call('PEXPIRE', KEYS[1], ARGV[3])";

pub struct Valkey {
    client: Client,
    shared: ConnectionManager,
}

pub struct Stream {
    key: String,
    shared: ConnectionManager,
    records: mpsc::Receiver<RedisResult<Vec<Record>>>,
}

/// Nodes of two versions can share a Valkey, and never a room.
fn room_key(code: RoomCode) -> String {
    format!("cubefall:{VERSION}:room:{code}")
}

fn offer_key(in_a_pit: bool) -> String {
    format!("cubefall:{VERSION}:quick:{}", if in_a_pit { "pit" } else { "flat" })
}

impl Valkey {
    pub async fn connect(address: &str) -> RedisResult<Valkey> {
        let client = Client::open(address)?;
        let config = ConnectionManagerConfig::new().set_response_timeout(Some(PATIENCE)).set_number_of_retries(1);
        Ok(Valkey { shared: client.get_connection_manager_with_config(config).await?, client })
    }

    pub async fn ping(&self) -> RedisResult<()> {
        cmd("PING").exec_async(&mut self.shared.clone()).await
    }

    pub async fn create(&self, code: RoomCode, first: &[u8]) -> RedisResult<Option<Stream>> {
        let mut create = cmd("EVAL");
        create.arg(CREATE).arg(1).arg(room_key(code)).arg(FIELD).arg(first).arg(FORGOTTEN_MS);
        let is_new: bool = create.query_async(&mut self.shared.clone()).await?;
        Ok(is_new.then(|| self.follow(code)))
    }

    pub async fn find(&self, code: RoomCode) -> RedisResult<Option<Stream>> {
        let exists: bool = cmd("EXISTS").arg(room_key(code)).query_async(&mut self.shared.clone()).await?;
        Ok(exists.then(|| self.follow(code)))
    }

    pub async fn offer(&self, in_a_pit: bool, code: RoomCode) -> RedisResult<RoomCode> {
        let mut offer = cmd("SET");
        offer.arg(offer_key(in_a_pit)).arg(code.to_string()).arg("NX").arg("GET");
        let earlier: Option<String> = offer.query_async(&mut self.shared.clone()).await?;
        Ok(earlier.as_deref().and_then(RoomCode::parse).unwrap_or(code))
    }

    pub async fn take_offer(&self, in_a_pit: bool) -> RedisResult<Option<RoomCode>> {
        let code: Option<String> = cmd("GETDEL").arg(offer_key(in_a_pit)).query_async(&mut self.shared.clone()).await?;
        Ok(code.as_deref().and_then(RoomCode::parse))
    }

    /// From the log's beginning.
    fn follow(&self, code: RoomCode) -> Stream {
        let (client, (read, records)) = (self.client.clone(), mpsc::channel(1));
        tokio::spawn(async move {
            if let Err(error) = keep_reading(&client, &room_key(code), &read).await {
                let _ = read.send(Err(error)).await;
            }
        });
        Stream { key: room_key(code), shared: self.shared.clone(), records }
    }
}

/// A read that waits needs a connection to itself.
async fn keep_reading(client: &Client, key: &str, read: &mpsc::Sender<RedisResult<Vec<Record>>>) -> RedisResult<()> {
    let config = AsyncConnectionConfig::new().set_response_timeout(Some(READ_WAIT + PATIENCE));
    let mut connection = client.get_multiplexed_async_connection_with_config(&config).await?;
    let mut last_id = String::from("0");
    while !read.is_closed() {
        let mut next = cmd("XREAD");
        next.arg("COUNT")
            .arg(RECORDS_A_READ)
            .arg("BLOCK")
            .arg(READ_WAIT.as_millis() as u64)
            .arg("STREAMS")
            .arg(key)
            .arg(&last_id);
        let reply: Option<StreamReadReply> = next.query_async(&mut connection).await?;
        let mut records: Vec<Record> = Vec::new();
        for entry in reply.into_iter().flat_map(|reply| reply.keys).flat_map(|stream| stream.ids) {
            let logged_ms = entry.id.split('-').next().and_then(|ms| ms.parse().ok()).unwrap_or(0);
            records.push((logged_ms, entry.get(FIELD).unwrap_or_default()));
            last_id = entry.id;
        }
        if !records.is_empty() {
            let _ = read.send(Ok(records)).await;
        }
    }
    Ok(())
}

impl Stream {
    /// Each append also puts off the room's end.
    pub async fn append(&mut self, records: &[Vec<u8>]) -> RedisResult<()> {
        let mut pipeline = redis::pipe();
        for record in records {
            pipeline.cmd("XADD").arg(&self.key).arg("NOMKSTREAM").arg("*").arg(FIELD).arg(record).ignore();
        }
        let (exists,): (bool,) =
            pipeline.cmd("PEXPIRE").arg(&self.key).arg(FORGOTTEN_MS).query_async(&mut self.shared).await?;
        if exists { Ok(()) } else { Err((ErrorKind::Client, "a room's log has gone").into()) }
    }

    pub async fn read(&mut self) -> RedisResult<Vec<Record>> {
        self.records.recv().await.unwrap_or_else(|| Err((ErrorKind::Client, "a room's reader has ended").into()))
    }
}
