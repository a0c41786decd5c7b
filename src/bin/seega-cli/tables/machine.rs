//! All that the compiler cannot check: vector instructions chosen at run time, and mapping a file.
#![allow(unsafe_code)]

use std::fs::File;
use std::io;

use memmap2::Mmap;

use super::cube::Lanes;
use super::vector::{Kernel, Vector};

/// Maps a finished table.
pub fn map(file: &File) -> io::Result<Mmap> {
    // SAFETY: a table gets its name only when it is whole, and is then replaced, never written to.
    unsafe { Mmap::map(file) }
}

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug)]
enum Set {
    #[cfg(target_arch = "x86_64")]
    Gfni,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    Portable,
}

impl Instructions {
    /// The fastest first.
    pub fn available() -> Vec<Self> {
        let mut sets = Vec::new();
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            sets.extend((has!("avx512vbmi") && has!("gfni") && has!("bmi2")).then_some(Self(Set::Gfni)));
            sets.extend((has!("avx512bw") && has!("bmi2")).then_some(Self(Set::Avx512)));
            sets.extend((has!("avx2") && has!("bmi2")).then_some(Self(Set::Avx2)));
        }
        sets.push(Self(Set::Portable));
        sets
    }

    pub fn name(self) -> String {
        format!("{:?}", self.0).to_lowercase()
    }

    pub fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            // SAFETY: only `available` makes this value, after detecting the features.
            #[cfg(target_arch = "x86_64")]
            Set::Gfni => unsafe { x86::with_gfni(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx512 => unsafe { x86::with_avx512(kernel) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 => unsafe { x86::with_avx2(kernel) },
            Set::Portable => kernel.run::<Lanes>(),
        }
    }
}

// SAFETY, throughout: the vector types are private, and reach a kernel only through the function that requires
// their features. Every bit pattern is valid in them and in `Lanes`, and a prefetch cannot fault.
#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Kernel, Lanes, Vector};

    #[target_feature(enable = "avx512vbmi,gfni,bmi2")]
    pub fn with_gfni<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx512<true>>()
    }

    #[target_feature(enable = "avx512bw,bmi2")]
    pub fn with_avx512<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx512<false>>()
    }

    #[target_feature(enable = "avx2,bmi2")]
    pub fn with_avx2<K: Kernel>(kernel: K) -> K::Output {
        kernel.run::<Avx2>()
    }

    /// With `GFNI`, which comes with VBMI, a shuffle and a turn are one instruction each.
    #[derive(Clone, Copy)]
    struct Avx512<const GFNI: bool>(__m512i);

    #[derive(Clone, Copy)]
    struct Avx2([__m256i; 2]);

    /// Methods of `Vector` that are one unsafe expression each.
    macro_rules! methods {
        ($(fn $name:ident $arguments:tt $(-> $output:ty)? $body:block)*) => {
            $(#[inline(always)] fn $name $arguments $(-> $output)? { unsafe { $body } })*
        };
    }

    impl<const GFNI: bool> Vector for Avx512<GFNI> {
        methods! {
            fn load(lanes: &Lanes) -> Self { Self(transmute::<Lanes, __m512i>(*lanes)) }
            fn lanes(self) -> Lanes { transmute::<__m512i, Lanes>(self.0) }
            fn prefetch(data: &(impl ?Sized + Sync)) { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(data).cast()) }
            fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
            fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
            fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
            fn any(self) -> bool { _mm512_test_epi64_mask(self.0, self.0) != 0 }
            fn shuffle(self, order: Self) -> Self {
                Self(if GFNI { _mm512_permutexvar_epi8(order.0, self.0) } else { shuffle_by_pairs(self.0, order.0) })
            }
            fn turn(self) -> Self {
                let identity = _mm512_set1_epi64(0x8040_2010_0804_0201_u64 as i64);
                Self(if GFNI { _mm512_gf2p8affine_epi64_epi8::<0>(identity, self.0) } else { turn_by_swaps(self.0) })
            }
            fn translate(self, low: Self, high: Self) -> Self {
                let nibble = _mm512_set1_epi8(15);
                let low = _mm512_shuffle_epi8(low.0, _mm512_and_si512(self.0, nibble));
                let high = _mm512_shuffle_epi8(high.0, _mm512_and_si512(_mm512_srli_epi16::<4>(self.0), nibble));
                Self(_mm512_or_si512(low, high))
            }
        }
    }

    /// Fetches the pair that holds each even byte and the pair that holds each odd one, then picks from the pairs.
    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn shuffle_by_pairs(bytes: __m512i, order: __m512i) -> __m512i {
        let pairs = _mm512_broadcast_i32x4(_mm_setr_epi8(0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14, 14));
        let within = _mm512_or_si512(_mm512_and_si512(order, _mm512_set1_epi8(1)), pairs);
        let even = _mm512_permutexvar_epi16(_mm512_srli_epi16::<1>(order), bytes);
        let odd = _mm512_permutexvar_epi16(_mm512_srli_epi16::<9>(order), bytes);
        _mm512_mask_shuffle_epi8(_mm512_shuffle_epi8(even, within), 0xaaaa_aaaa_aaaa_aaaa, odd, within)
    }

    #[inline]
    #[target_feature(enable = "avx512bw")]
    fn turn_by_swaps(words: __m512i) -> __m512i {
        #[inline]
        #[target_feature(enable = "avx512bw")]
        fn swap<const BY: u32>(words: __m512i, mask: i64) -> __m512i {
            let differ = _mm512_xor_si512(words, _mm512_srli_epi64::<BY>(words));
            let differ = _mm512_and_si512(differ, _mm512_set1_epi64(mask));
            _mm512_xor_si512(words, _mm512_xor_si512(differ, _mm512_slli_epi64::<BY>(differ)))
        }
        let reversed = _mm512_broadcast_i32x4(_mm_set_epi64x(0x0809_0a0b_0c0d_0e0f, 0x0001_0203_0405_0607));
        let rows = swap::<7>(_mm512_shuffle_epi8(words, reversed), 0x00aa_00aa_00aa_00aa);
        swap::<28>(swap::<14>(rows, 0x0000_cccc_0000_cccc), 0xf0f0_f0f0)
    }

    /// Works out `$half` for both halves. A closure would not be compiled with the features.
    macro_rules! halves {
        ($index:ident => $half:expr) => {
            Avx2([
                {
                    let $index = 0;
                    $half
                },
                {
                    let $index = 1;
                    $half
                },
            ])
        };
    }

    impl Vector for Avx2 {
        methods! {
            fn load(lanes: &Lanes) -> Self { Self(transmute::<Lanes, [__m256i; 2]>(*lanes)) }
            fn lanes(self) -> Lanes { transmute::<[__m256i; 2], Lanes>(self.0) }
            fn prefetch(data: &(impl ?Sized + Sync)) { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(data).cast()) }
            fn and(self, other: Self) -> Self { halves!(i => _mm256_and_si256(self.0[i], other.0[i])) }
            fn or(self, other: Self) -> Self { halves!(i => _mm256_or_si256(self.0[i], other.0[i])) }
            fn xor(self, other: Self) -> Self { halves!(i => _mm256_xor_si256(self.0[i], other.0[i])) }
            fn any(self) -> bool { _mm256_testz_si256(self.0[0], self.0[0]) & _mm256_testz_si256(self.0[1], self.0[1]) == 0 }
            fn shuffle(self, order: Self) -> Self {
                halves!(i => {
                    let (low, high) = (pick(self.0[0], order.0[i]), pick(self.0[1], order.0[i]));
                    _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<2>(order.0[i]))
                })
            }
            fn turn(self) -> Self {
                let (low, high) = (0x0001_0203_0405_0607, 0x0809_0a0b_0c0d_0e0f);
                halves!(i => {
                    let rows = _mm256_shuffle_epi8(self.0[i], _mm256_setr_epi64x(low, high, low, high));
                    let rows = swap::<7>(rows, 0x00aa_00aa_00aa_00aa);
                    swap::<28>(swap::<14>(rows, 0x0000_cccc_0000_cccc), 0xf0f0_f0f0)
                })
            }
            fn translate(self, low: Self, high: Self) -> Self {
                halves!(i => {
                    let (bytes, nibble) = (self.0[i], _mm256_set1_epi8(15));
                    let low = _mm256_shuffle_epi8(low.0[0], _mm256_and_si256(bytes, nibble));
                    let high = _mm256_shuffle_epi8(high.0[0], _mm256_and_si256(_mm256_srli_epi16::<4>(bytes), nibble));
                    _mm256_or_si256(low, high)
                })
            }
        }
    }

    /// The bytes of `half` that the low five bits of `order` name.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn pick(half: __m256i, order: __m256i) -> __m256i {
        let low = _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0x44>(half), order);
        let high = _mm256_shuffle_epi8(_mm256_permute4x64_epi64::<0xee>(half), order);
        _mm256_blendv_epi8(low, high, _mm256_slli_epi16::<3>(order))
    }

    /// Exchanges the bits of `mask` with those `BY` places higher.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn swap<const BY: i32>(words: __m256i, mask: i64) -> __m256i {
        let differ =
            _mm256_and_si256(_mm256_xor_si256(words, _mm256_srli_epi64::<BY>(words)), _mm256_set1_epi64x(mask));
        _mm256_xor_si256(words, _mm256_xor_si256(differ, _mm256_slli_epi64::<BY>(differ)))
    }
}
