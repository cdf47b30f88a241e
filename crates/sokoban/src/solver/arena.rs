//! A list that grows in small steps, so that its memory can be counted and is never copied.

use std::ops::{Index, IndexMut};

pub(super) struct Arena<T> {
    chunks: Vec<Vec<T>>,
    len: usize,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { chunks: Vec::new(), len: 0 }
    }
}

impl<T> Arena<T> {
    /// Items in a chunk: a power of two that makes about 64 KiB.
    const CHUNK: usize = (65_536 / size_of::<T>().next_power_of_two()).next_power_of_two();

    pub fn len(&self) -> u32 {
        self.len as u32
    }

    /// The memory in use. It is more than anyone has once the indices are about to run out.
    pub fn bytes(&self) -> usize {
        if self.len < 1 << 31 { self.len * size_of::<T>() } else { usize::MAX / 8 }
    }

    /// Adds `item` and returns its index.
    #[inline]
    pub fn push(&mut self, item: T) -> u32 {
        if self.len.is_multiple_of(Self::CHUNK) {
            self.chunks.push(Vec::with_capacity(Self::CHUNK));
        }
        self.chunks[self.len / Self::CHUNK].push(item);
        self.len += 1;
        self.len() - 1
    }
}

impl<T> Index<u32> for Arena<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: u32) -> &T {
        &self.chunks[index as usize / Self::CHUNK][index as usize % Self::CHUNK]
    }
}

impl<T> IndexMut<u32> for Arena<T> {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.chunks[index as usize / Self::CHUNK][index as usize % Self::CHUNK]
    }
}
