//! Does jobs in order on its own thread, so that a slow disk never costs a frame.

use std::sync::mpsc::{Receiver, Sender, channel};

pub struct Worker<Job, Reply> {
    jobs: Sender<Job>,
    replies: Receiver<Reply>,
}

impl<Job: Send + 'static, Reply: Send + 'static> Worker<Job, Reply> {
    pub fn start(mut work: impl FnMut(Job) -> Reply + Send + 'static) -> Self {
        let (jobs, inbox) = channel();
        let (outbox, replies) = channel();
        std::thread::spawn(move || {
            for job in inbox {
                let _ = outbox.send(work(job));
            }
        });
        Worker { jobs, replies }
    }

    pub fn send(&mut self, job: Job) {
        let _ = self.jobs.send(job);
    }

    pub fn reply(&mut self) -> Option<Reply> {
        self.replies.try_recv().ok()
    }

    pub fn wait(&mut self) -> Option<Reply> {
        self.replies.recv().ok()
    }
}
