//! Which sides of a box the player can walk between, found without walking.
//!
//! Walls and boxes that touch, even by a corner, form a clump. A box cuts the floor in two exactly
//! where it touches one clump twice, because that closes a ring. So once the clumps are known, the
//! eight squares round a box tell which of its sides are connected, and how many areas it makes.

use super::bits::Bits;
use super::board::Board;

/// The obstacles among the eight squares round a box. Bit `2 * side` of a ring is that side's
/// neighbour, and the bit after it is the corner on the way to the next side.
#[derive(Clone, Copy)]
struct Arcs {
    /// How many runs of obstacles lie between free sides.
    count: usize,
    /// A ring bit of each run.
    member: [u8; 4],
    /// The free sides between each run and the next.
    sides_after: [u8; 4],
    free_sides: u8,
}

const fn arcs(ring: usize) -> Arcs {
    let mut arcs = Arcs { count: 0, member: [0; 4], sides_after: [0; 4], free_sides: 0 };
    let mut start = 0;
    while start < 8 && ring >> start & 1 == 1 {
        start += 2;
    }
    let (mut step, mut in_run, mut before_first) = (1, false, 0);
    while start < 8 && step <= 8 {
        let bit = (start + step) % 8;
        if ring >> bit & 1 == 1 {
            if !in_run {
                arcs.member[arcs.count] = bit as u8;
                arcs.count += 1;
            }
            in_run = true;
        } else if bit % 2 == 0 {
            in_run = false;
            arcs.free_sides |= 1 << (bit / 2);
            match arcs.count {
                0 => before_first |= 1 << (bit / 2),
                count => arcs.sides_after[count - 1] |= 1 << (bit / 2),
            }
        }
        step += 1;
    }
    if arcs.count > 0 {
        arcs.sides_after[arcs.count - 1] |= before_first;
    }
    arcs
}

static ARCS: [Arcs; 256] = {
    let mut table = [arcs(0); 256];
    let mut ring = 0;
    while ring < 256 {
        table[ring] = arcs(ring);
        ring += 1;
    }
    table
};

/// What a box on some square does to the floor round it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Around {
    /// For each side, the sides that the player can walk to from there; none if it is blocked.
    pub linked: [u8; 4],
    /// How many more areas of free floor there are with the box than without.
    pub splits: i8,
    /// How many ways round a wall it blocks.
    pub cuts: u8,
}

/// For each square, [`Around::linked`] among some fixed boxes.
pub(crate) struct Sides<const N: usize> {
    pub(super) open: Bits<N>,
    pub(super) linked: Vec<[u8; 4]>,
}

impl<const N: usize> Sides<N> {
    /// The sides of `square` that are connected to `side`, as bits.
    pub fn linked(&self, square: usize, side: usize) -> u8 {
        self.linked[square][side]
    }
}

/// The clumps of one position, of which one box may be lifted off the board.
#[derive(Clone)]
pub(crate) struct Obstacles {
    /// Added to a square to index `rings` and `pieces`, which cover the outer wall too.
    margin: usize,
    ring_offsets: [usize; 8],
    rings: Vec<u8>,
    /// Clumps of wall are pieces `0..walls`; the boxes follow.
    pieces: Vec<u16>,
    walls: usize,
    boxes: Vec<usize>,
    lifted: Option<usize>,
    contacts: Vec<(u16, u16)>,
    /// A forest in which the root of a clump is its lowest piece.
    parents: Vec<u16>,
    cuts: usize,
    /// Whether those two hold with every box on the board.
    is_whole: bool,
}

impl Obstacles {
    pub fn new<const N: usize>(board: &Board<N>) -> Self {
        let stride = board.stride as isize;
        let ring_offsets =
            [-1, -1 - stride, -stride, 1 - stride, 1, 1 + stride, stride, stride - 1]
                .map(|offset| offset as usize);
        let margin = board.stride + 1;
        let size = board.squares + 2 * margin;
        let is_wall = |at: usize| at < size && !board.floor.has(at.wrapping_sub(margin));
        let (mut rings, mut pieces, mut walls) = (vec![0; size], vec![u16::MAX; size], 0);
        for at in 0..size {
            let neighbours = |at: usize| ring_offsets.map(|offset| at.wrapping_add(offset));
            if !is_wall(at) {
                rings[at] = (0..8).map(|bit| u8::from(is_wall(neighbours(at)[bit])) << bit).sum();
            } else if pieces[at] == u16::MAX {
                pieces[at] = walls;
                let mut pending = vec![at];
                while let Some(at) = pending.pop() {
                    for next in neighbours(at) {
                        if is_wall(next) && pieces[next] == u16::MAX {
                            pieces[next] = walls;
                            pending.push(next);
                        }
                    }
                }
                walls += 1;
            }
        }
        Self {
            margin,
            ring_offsets,
            rings,
            pieces,
            walls: walls.into(),
            boxes: Vec::new(),
            lifted: None,
            contacts: Vec::new(),
            parents: Vec::new(),
            cuts: 0,
            is_whole: false,
        }
    }

    /// Puts `boxes` on the board in place of the last ones. [`Self::lift`] must follow.
    pub fn load<const N: usize>(&mut self, boxes: &Bits<N>) {
        while let Some(square) = self.boxes.pop() {
            if self.lifted != Some(square) {
                self.toggle(square);
            }
        }
        (self.lifted, self.is_whole) = (None, false);
        self.contacts.clear();
        for square in boxes.iter() {
            let at = square + self.margin;
            let piece = (self.walls + self.boxes.len()) as u16;
            let (mut ring, mut last) = (self.rings[at], piece);
            while ring != 0 {
                let offset = self.ring_offsets[ring.trailing_zeros() as usize % 8];
                let other = self.pieces[at.wrapping_add(offset)];
                if other != last {
                    self.contacts.push((piece, other));
                }
                (ring, last) = (ring & (ring - 1), other);
            }
            self.pieces[at] = piece;
            self.boxes.push(square);
            self.toggle(square);
        }
    }

    fn toggle(&mut self, square: usize) {
        for (bit, offset) in self.ring_offsets.into_iter().enumerate() {
            self.rings[(square + self.margin).wrapping_add(offset)] ^= 1 << (bit ^ 4);
        }
    }

    /// Finds the clumps with the box on `square` left out, and any box lifted earlier put back.
    pub fn lift(&mut self, square: Option<usize>) {
        for changed in [self.lifted, square].into_iter().flatten() {
            self.toggle(changed);
        }
        self.lifted = square;
        // A box that touches one run of obstacles holds no clump together.
        let runs = |square: &usize| ARCS[usize::from(self.rings[square + self.margin])].count;
        let link = square.filter(|square| runs(square) > 1);
        if std::mem::replace(&mut self.is_whole, link.is_none()) && link.is_none() {
            return;
        }
        let absent = link.map_or(u16::MAX, |square| self.pieces[square + self.margin]);
        self.parents.clear();
        self.parents.extend(0..(self.walls + self.boxes.len()) as u16);
        self.cuts = 0;
        let parents = &mut self.parents[..];
        for &(one, other) in &self.contacts {
            if one != absent && other != absent {
                let (one, other) = (root(parents, one), root(parents, other));
                let (low, high) = (one.min(other), usize::from(one.max(other)));
                parents[high] = low;
                self.cuts += usize::from(one != other && high < self.walls);
            }
        }
        for piece in 0..parents.len() {
            parents[piece] = parents[usize::from(parents[piece])];
        }
    }

    /// The work of [`Self::lift`].
    pub fn lift_work(&self) -> usize {
        4 + (self.contacts.len() + self.walls) / 2
    }

    /// How many ways round a wall the boxes block.
    pub fn cuts(&self) -> usize {
        self.cuts
    }

    /// The squares round `square` that hold an obstacle, as bits.
    #[inline]
    pub fn ring(&self, square: usize) -> u8 {
        self.rings[square + self.margin]
    }

    /// The sides of `square` that hold no obstacle, as bits.
    #[inline]
    pub fn free_sides(&self, square: usize) -> u8 {
        ARCS[usize::from(self.rings[square + self.margin])].free_sides
    }

    /// What one more box, on the free `square`, would do.
    #[inline]
    pub fn around(&self, square: usize) -> Around {
        let at = square + self.margin;
        let arcs = &ARCS[usize::from(self.rings[at])];
        let free = arcs.free_sides;
        let mut around = Around {
            linked: (u32::from(free) * spread(free)).to_le_bytes(),
            splits: -i8::from(free == 0),
            cuts: 0,
        };
        if arcs.count < 2 {
            return around;
        }
        let mut clumps = [0; 4];
        let mut walled = 0_u8;
        for run in 0..arcs.count.min(4) {
            let member = at.wrapping_add(self.ring_offsets[usize::from(arcs.member[run] % 8)]);
            clumps[run] = self.parents[usize::from(self.pieces[member])];
            if let Some(earlier) = clumps[..run].iter().rposition(|&clump| clump == clumps[run]) {
                let enclosed: u8 = arcs.sides_after[earlier..run].iter().sum();
                let same_part = !(u32::from_le_bytes([enclosed; 4]) ^ (0xff * spread(enclosed)));
                around.linked = (u32::from_le_bytes(around.linked) & same_part).to_le_bytes();
                around.splits += 1;
            } else {
                walled += u8::from(usize::from(clumps[run]) < self.walls);
            }
        }
        around.cuts = walled.saturating_sub(1);
        around
    }

    /// The connected sides of every square when `fixed` are walls.
    pub fn sides<const N: usize>(&mut self, board: &Board<N>, fixed: &Bits<N>) -> Sides<N> {
        self.load(fixed);
        self.lift(None);
        let open = board.floor - *fixed;
        let mut linked = vec![[0; 4]; board.squares];
        for square in open.iter() {
            linked[square] = self.around(square).linked;
        }
        Sides { open, linked }
    }
}

/// Each of four sides' bits in a byte of its own.
#[inline(always)]
fn spread(sides: u8) -> u32 {
    (u32::from(sides) * 0x0020_4081) & 0x0101_0101
}

#[inline]
fn root(parents: &mut [u16], mut piece: u16) -> u16 {
    loop {
        let parent = parents[usize::from(piece)];
        if parent == piece {
            return piece;
        }
        parents[usize::from(piece)] = parents[usize::from(parent)];
        piece = parent;
    }
}
