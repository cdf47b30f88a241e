//! The n-tuple network that values 4×4 boards, and its training.

mod checkpoint;
mod file;
mod learner;
mod prune;
mod schedule;
mod selfplay;
mod table;
mod train;
mod tuples;

use std::fmt;
use std::io::Read;
use std::sync::{Arc, LazyLock};

pub use file::NetworkError;
use file::Packed;
use table::Table;
pub(crate) use table::Weights;
pub use train::{Lesson, Trainer};
pub(crate) use tuples::Slots;

static BUILT_IN: &[u8] = include_bytes!("../weights/4x4.net");

/// Trained weights that say how many more points a 4×4 board is good for. They take about 140 MB,
/// which clones share.
///
/// ```
/// use tuibox_2048::{Effort, Engine, Game, Network, Setup};
///
/// let mut engine = Engine::new().with_network(Network::built_in()?);
/// let mut game = Game::new(Setup::new("example"));
/// assert_eq!(engine.play(&mut game, Effort::Depth(1), 100), 100);
/// # Ok::<(), tuibox_2048::NetworkError>(())
/// ```
#[derive(Clone)]
pub struct Network(Arc<Table>);

impl Network {
    /// Reads what [`Trainer::pack`] made.
    pub fn read(input: impl Read) -> Result<Self, NetworkError> {
        Ok(Self(Arc::new(Table::whole(Packed::read(input)?)?)))
    }

    /// The network inside the library, unpacked all at once. An engine needs no such call, but
    /// over many games it is faster with it.
    pub fn built_in() -> Result<Self, NetworkError> {
        Self::read(BUILT_IN)
    }

    /// The same network, unpacked bit by bit as it is used. `None` if memory is short.
    pub(crate) fn on_demand() -> Option<&'static Self> {
        static NETWORK: LazyLock<Option<Network>> = LazyLock::new(|| {
            Some(Network(Arc::new(Packed::trusted(BUILT_IN).and_then(Table::lazy).ok()?)))
        });
        NETWORK.as_ref()
    }

    pub(crate) fn weights(&self) -> Weights<'_> {
        self.0.weights()
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bitboard::Bitboard;

    #[test]
    fn the_built_in_network_is_sound_and_the_same_however_it_is_unpacked() {
        assert!(BUILT_IN.len() <= 8 << 20);
        let (whole, lazy) = (Network::built_in().unwrap(), Network::on_demand().unwrap());
        for number in 0..2_000_u64 {
            let board =
                Bitboard(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) & 0x1133_3337_3777_7777);
            assert_eq!(whole.weights().value(board), lazy.weights().value(board));
        }
    }
}
