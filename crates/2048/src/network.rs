//! The networks that value 4×4 boards, and their training: one of n-tuples, and the late one
//! with its book.

mod book;
#[cfg(feature = "train")]
mod checkpoint;
mod file;
mod late;
#[cfg(feature = "train")]
mod learner;
#[cfg(feature = "train")]
mod prune;
#[cfg(feature = "train")]
mod random;
#[cfg(feature = "train")]
mod schedule;
#[cfg(feature = "train")]
mod selfplay;
mod table;
#[cfg(feature = "train")]
mod train;
mod tuples;

use std::fmt;
use std::io::Read;
use std::sync::{Arc, LazyLock};

#[cfg(all(feature = "train", feature = "networks"))]
pub use book::write_book;
pub(crate) use book::{Book, stand_in};
pub use file::NetworkError;
use file::Packed;
#[cfg(feature = "train")]
pub use late::LateTrainer;
pub(crate) use late::{Late, Layouts};
use table::Table;
pub(crate) use table::Weights;
#[cfg(feature = "train")]
pub use train::{Lesson, Trainer};
#[cfg(feature = "networks")]
use tuibox_2048_weights::{BOOK, LATE};

#[cfg(feature = "networks")]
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
    late: LateGame,
}

/// What takes over from 8192 on.
#[derive(Clone)]
enum LateGame {
    /// As in a network from `Trainer::pack`.
    Missing,
    Read(Arc<(Late, Book)>),
    /// Readied when it is first needed, as most games never get there.
    #[cfg(feature = "networks")]
    BuiltIn,
}

impl Network {
    /// Reads what `Trainer::pack` made.
    pub fn read(input: impl Read) -> Result<Self, NetworkError> {
        Ok(Self {
            whole_game: Arc::new(Table::whole(Packed::read(input)?)?),
            late: LateGame::Missing,
        })
    }

    /// Reads the three files that the feature `networks` would build in: `4x4.net`, `late.net` and
    /// `late.book`. The first is unpacked bit by bit as it is used.
    pub fn read_all(
        whole_game: impl Read,
        late: impl Read,
        book: impl Read,
    ) -> Result<Self, NetworkError> {
        let whole_game = Packed::read(whole_game)?;
        Self::lazy(whole_game, LateGame::Read(Arc::new((Late::read(late)?, Book::read(book)?))))
    }

    fn lazy(whole_game: Packed, late: LateGame) -> Result<Self, NetworkError> {
        Ok(Self { whole_game: Arc::new(Table::lazy(whole_game)?), late })
    }

    /// The network inside the library, unpacked all at once. An engine needs no such call, but
    /// over many games it is faster with it.
    #[cfg(feature = "networks")]
    pub fn built_in() -> Result<Self, NetworkError> {
        Ok(Self { late: LateGame::BuiltIn, ..Self::read(BUILT_IN)? })
    }

    /// The network inside the library, unpacked bit by bit as it is used. `None` without the
    /// feature `networks`, or if memory is short.
    pub fn on_demand() -> Option<Self> {
        static NETWORK: LazyLock<Option<Network>> = LazyLock::new(|| {
            #[cfg(feature = "networks")]
            return Network::lazy(Packed::trusted(BUILT_IN).ok()?, LateGame::BuiltIn).ok();
            #[cfg(not(feature = "networks"))]
            None
        });
        NETWORK.clone()
    }

    pub(crate) fn weights(&self) -> Weights<'_> {
        self.whole_game.weights()
    }

    pub(crate) fn late(&self) -> Option<&(Late, Book)> {
        match &self.late {
            LateGame::Missing => None,
            LateGame::Read(parts) => Some(parts),
            #[cfg(feature = "networks")]
            LateGame::BuiltIn => {
                static PARTS: LazyLock<Option<(Late, Book)>> =
                    LazyLock::new(|| Late::trusted(LATE).ok().zip(Book::trusted(BOOK).ok()));
                PARTS.as_ref()
            }
        }
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "networks"))]
mod tests {
    use super::*;
    use crate::bitboard::Bitboard;

    #[test]
    fn the_built_in_network_is_sound_and_the_same_however_it_is_unpacked() {
        assert!(BUILT_IN.len() <= 8 << 20 && LATE.len() <= 9 << 20);
        assert!(BOOK.len() <= 1 << 20);
        Late::read(LATE).unwrap();
        Book::read(BOOK).unwrap();
        let (whole, lazy) = (Network::built_in().unwrap(), Network::on_demand().unwrap());
        for number in 0..2_000_u64 {
            let board =
                Bitboard(number.wrapping_mul(0x9e37_79b9_7f4a_7c15) & 0x1133_3337_3777_7777);
            assert_eq!(whole.weights().value(board), lazy.weights().value(board));
        }
    }
}
