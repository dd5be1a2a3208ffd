//! Journey's road: the stages in assets/journey, in order. docs/stage-files.md says how to write one.

pub mod daily;
#[cfg(test)]
mod tests;

use crate::formats::setup_file::SetupFile;
use crate::platform::Asset;
use crate::worlds::WorldId;

/// Each stage's world, counted from 1, its name, and its path under assets/.
const FILES: &[(usize, &str, &str)] = &include!(concat!(env!("OUT_DIR"), "/stages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct StageId(usize);

impl StageId {
    pub const COUNT: usize = FILES.len();

    pub fn all() -> impl DoubleEndedIterator<Item = StageId> + Clone {
        (0..StageId::COUNT).map(StageId)
    }

    pub fn of_world(world: WorldId) -> impl DoubleEndedIterator<Item = StageId> + Clone {
        StageId::all().filter(move |stage| stage.world() == world)
    }

    /// From 0, along the whole road.
    pub fn index(self) -> usize {
        self.0
    }

    /// Progress is saved under it, so stages can be put in another order.
    pub fn name(self) -> &'static str {
        FILES[self.0].1
    }

    pub fn world(self) -> WorldId {
        WorldId::at(FILES[self.0].0 - 1)
    }

    /// From 0, in its world.
    pub fn place(self) -> usize {
        StageId::of_world(self.world()).take_while(|&other| other < self).count()
    }

    /// From 0 for its world's first stage to 1 for the last.
    pub fn share_of_world(self) -> f32 {
        self.place() as f32 / (StageId::of_world(self.world()).count() - 1).max(1) as f32
    }

    pub fn next(self) -> Option<StageId> {
        (self.0 + 1 < StageId::COUNT).then_some(StageId(self.0 + 1))
    }

    /// The last of its world.
    pub fn is_set_piece(self) -> bool {
        self.next().is_none_or(|next| next.world() != self.world())
    }

    /// `None` until a browser has fetched it, which this asks for.
    pub fn text(self) -> Option<String> {
        let asset = Asset::at(FILES[self.0].2);
        asset.fetch();
        Some(String::from_utf8_lossy(&asset.bytes()?).into_owned())
    }

    pub fn file(self) -> Option<SetupFile> {
        Some(SetupFile::parse(&self.text()?).expect("the built-in stages are tested"))
    }
}
