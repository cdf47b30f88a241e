//! The model player on 4×4: a script that plays as a good person does.
//!
//! It sees a board whose corner is the top left and whose snake starts along the top row. It looks
//! at each tile that its move may bring and at its own reply, and no further, and goes for the
//! tidiest outcome: large tiles early on the snake, lines that run one way, and room. Weighing a
//! line's order by powers of its ranks is nneonneo's idea.

use std::sync::LazyLock;

use super::grid::{Grid, Side, new_tiles};
use crate::bitboard::{Bitboard, Slid, Slider};
use crate::board::tile_of_rank;
use crate::rules::Direction;

/// What each point of the first tile along the snake earns. It halves with each step.
const SNAKE_WORTH: f32 = 64.0;
/// What the top left tile earns, and what every tile costs in each of its lines, for each unit of
/// weight. The cost is what makes merging pay.
const CORNER_WORTH: f32 = 3.0;
const TILE_COST: f32 = 0.5;
/// What an empty cell and a pair earn in each of their lines.
const EMPTY_WORTH: f32 = 4.0;
const PAIR_WORTH: f32 = 7.0;
/// How far the second row should run back, as a snake does, rather than just run one way.
const TURNING_BACK: f32 = 0.4;
/// A lost game, which is worse than any board.
const LOST: f32 = -1e7;
/// With more empty cells than this, the player thinks only of the likelier tile.
const CROWDED: usize = 3;

/// The tidiness of a line in each place that it can have.
#[derive(Clone, Copy)]
struct Tidiness {
    rows: [f32; 4],
    column: f32,
}

impl Tidiness {
    fn of(line: [u8; 4]) -> Self {
        let weights = line.map(|rank| f32::from(u16::from(rank).pow(4)) / 16.0);
        let steps = || weights.windows(2).map(|pair| pair[1] - pair[0]);
        let rise: f32 = steps().map(|step| step.max(0.0)).sum();
        let fall: f32 = steps().map(|step| (-step).max(0.0)).sum();
        let tiles = || line.into_iter().filter(|&rank| rank != 0);
        let pairs = tiles().zip(tiles().skip(1)).filter(|(a, b)| a == b).count();
        let room = EMPTY_WORTH * (4 - tiles().count()) as f32 + PAIR_WORTH * pairs as f32
            - TILE_COST * weights.iter().sum::<f32>();
        let zigzag = rise.min(fall);
        let order = [
            CORNER_WORTH * weights[0] - rise,
            -TURNING_BACK * fall - (1.0 - TURNING_BACK) * zigzag,
            -zigzag,
            -zigzag,
        ];
        let snake = |row: usize| -> f32 {
            let step =
                |column: usize| 4 * row + if row.is_multiple_of(2) { column } else { 3 - column };
            let worth = |column| tile_of_rank(line[column]) as f32 / (1 << step(column)) as f32;
            SNAKE_WORTH * (0..4).map(worth).sum::<f32>()
        };
        Self {
            rows: std::array::from_fn(|row| room + order[row] + snake(row)),
            column: room - rise,
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Player {
    slider: Slider,
    lines: &'static [Tidiness; 1 << 16],
}

impl Player {
    pub fn new() -> Self {
        static LINES: LazyLock<Vec<Tidiness>> = LazyLock::new(|| {
            let line = |bits: u32| [0, 4, 8, 12].map(|shift| (bits >> shift) as u8 & 0xf);
            (0..1 << 16).map(|bits| Tidiness::of(line(bits))).collect()
        });
        let lines = LINES.first_chunk().expect("there is an entry for every line");
        Self { slider: Slider::new(), lines }
    }

    /// The player's move and its outcome, unless the game is over.
    #[inline(always)]
    pub fn choose(self, board: Bitboard, four: f32) -> Option<(Direction, Slid)> {
        let slides = self.grid().slides(board);
        let (mut choice, mut best) = (None, f32::MIN);
        for direction in [Direction::Up, Direction::Left, Direction::Right, Direction::Down] {
            let slid = slides[direction as usize];
            // It does not give up the corner to win room that it already has.
            let unthinkable = direction == Direction::Down
                && slid.board.0 & 0xf < board.0 & 0xf
                && choice.is_some_and(|(_, other): (_, Slid)| self.has_room(other.board));
            if slid.legal && !unthinkable {
                let prospect = self.prospect(slid.board, four);
                if prospect > best {
                    (choice, best) = (Some((direction, slid)), prospect);
                }
            }
        }
        choice
    }

    #[inline(always)]
    fn grid(self) -> Grid {
        Grid { side: Side::Four, slider: self.slider }
    }

    #[inline(always)]
    fn has_room(self, board: Bitboard) -> bool {
        self.grid().empty_cells(board).len() > CROWDED
    }

    /// The mean, over new tiles, of the tidiest reply.
    #[inline(always)]
    fn prospect(self, board: Bitboard, four: f32) -> f32 {
        let cells = self.grid().empty_cells(board);
        let four = if self.has_room(board) { f32::from(u8::from(four > 0.5)) } else { four };
        let mut sum = 0.0;
        for (rank, chance) in new_tiles(four) {
            for cell in cells {
                let mut best = LOST;
                for reply in self.grid().slides(Bitboard(board.0 | (cell * rank))) {
                    let score = self.score(reply.board);
                    best = if reply.legal && score > best { score } else { best };
                }
                sum += chance * best;
            }
        }
        sum / cells.len() as f32
    }

    #[inline(always)]
    fn score(self, board: Bitboard) -> f32 {
        let line = |board: Bitboard, index: usize| {
            &self.lines[usize::from((board.0 >> (16 * index)) as u16)]
        };
        let transposed = board.transposed();
        let both = |index| line(board, index).rows[index] + line(transposed, index).column;
        (both(0) + both(1)) + (both(2) + both(3))
    }
}
