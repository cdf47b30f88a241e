//! What the processor and the system can do for speed. Nothing here changes a result.
#![allow(unsafe_code)]

use std::ops::{Deref, DerefMut};

use bytemuck::Zeroable;

/// The instructions that hot loops run with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Instructions {
    /// Only ever set after detection.
    avx2: bool,
}

impl Instructions {
    /// What every processor has.
    #[cfg(test)]
    pub const PORTABLE: Self = Self { avx2: false };

    /// The best that this processor has.
    pub fn detect() -> Self {
        #[cfg(target_arch = "x86_64")]
        let avx2 = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        #[cfg(not(target_arch = "x86_64"))]
        let avx2 = false;
        Self { avx2 }
    }

    /// Runs `work`, compiled for these instructions as far as it is `#[inline(always)]`.
    #[inline(always)]
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.avx2 {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `detect` found each of these features.
            return unsafe { with_avx2(work) };
        }
        work()
    }
}

/// Starts fetching `place` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(place: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(place).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = place;
}

const HUGE_PAGE: usize = 2 << 20;

/// A zeroed array that starts on a page. The system gives it memory only as it is written to.
pub(crate) struct LargeArray<T, const N: usize> {
    storage: Box<[T]>,
    start: usize,
}

impl<T: Zeroable, const N: usize> LargeArray<T, N> {
    /// Returns `None` if there is not enough memory.
    pub fn new() -> Option<Self> {
        let slack = HUGE_PAGE / size_of::<T>();
        let storage: Box<[T]> = bytemuck::try_zeroed_slice_box(N + slack).ok()?;
        Some(Self { start: storage.as_ptr().align_offset(HUGE_PAGE).min(slack), storage })
    }

    /// For scattered access to all of it.
    pub fn on_huge_pages() -> Option<Self> {
        let array = Self::new()?;
        #[cfg(target_os = "linux")]
        // SAFETY: the range is the array's own, and this advice changes no contents. A refusal
        // only leaves the pages small.
        unsafe {
            libc::madvise(
                array.as_ptr().cast_mut().cast(),
                size_of::<[T; N]>(),
                libc::MADV_HUGEPAGE,
            );
        }
        Some(array)
    }
}

impl<T, const N: usize> Deref for LargeArray<T, N> {
    type Target = [T; N];

    #[inline(always)]
    fn deref(&self) -> &[T; N] {
        self.storage[self.start..].first_chunk().expect("the slack leaves room for the array")
    }
}

impl<T, const N: usize> DerefMut for LargeArray<T, N> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T; N] {
        self.storage[self.start..].first_chunk_mut().expect("the slack leaves room for the array")
    }
}
