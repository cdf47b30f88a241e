//! The n-tuple networks that value 4×4 boards, and their training.

mod checkpoint;
mod file;
mod learner;
mod locked_row;
mod prune;
mod schedule;
mod selfplay;
mod stage;
mod table;
mod train;
mod tuples;

use std::fmt;
use std::io::Read;
use std::sync::{Arc, LazyLock};

pub use file::NetworkError;
use file::Packed;
pub(crate) use locked_row::LockedRow;
pub(crate) use stage::{Stage, WholeGame};
use table::Table;
pub(crate) use table::Weights;
pub use train::{Lesson, Trainer, train_locked_row};
use tuibox_2048_weights::LOCKED_ROW;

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
pub struct Network {
    whole_game: Arc<Table>,
    /// Only the built-in network has that stage.
    has_locked_row: bool,
}

impl Network {
    /// Reads what [`Trainer::pack`] made.
    pub fn read(input: impl Read) -> Result<Self, NetworkError> {
        Ok(Self {
            whole_game: Arc::new(Table::whole(Packed::read(input)?)?),
            has_locked_row: false,
        })
    }

    /// The network inside the library, unpacked all at once. An engine needs no such call, but
    /// over many games it is faster with it.
    pub fn built_in() -> Result<Self, NetworkError> {
        Ok(Self { has_locked_row: true, ..Self::read(BUILT_IN)? })
    }

    /// The same network, unpacked bit by bit as it is used. `None` if memory is short.
    pub(crate) fn on_demand() -> Option<&'static Self> {
        static NETWORK: LazyLock<Option<Network>> = LazyLock::new(|| {
            Some(Network { whole_game: Arc::new(unpacked_lazily(BUILT_IN)?), has_locked_row: true })
        });
        NETWORK.as_ref()
    }

    pub(crate) fn weights(&self) -> Weights<'_, WholeGame> {
        self.whole_game.weights(WholeGame::new())
    }

    pub(crate) fn locked_row_weights(&self) -> Option<Weights<'static, LockedRow>> {
        static TABLE: LazyLock<Option<Table>> = LazyLock::new(|| unpacked_lazily(LOCKED_ROW));
        self.has_locked_row.then(|| Some(TABLE.as_ref()?.weights(LockedRow::new())))?
    }
}

fn unpacked_lazily(file: &'static [u8]) -> Option<Table> {
    Packed::trusted(file).and_then(Table::lazy).ok()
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
        assert!(BUILT_IN.len() <= 8 << 20 && LOCKED_ROW.len() <= 6 << 20);
        Network::read(LOCKED_ROW).unwrap();
        let (whole, lazy) = (Network::built_in().unwrap(), Network::on_demand().unwrap());
        for number in 0..2_000_u64 {
            let board =
                Bitboard(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) & 0x1133_3337_3777_7777);
            assert_eq!(whole.weights().value(board), lazy.weights().value(board));
        }
    }
}
