//! Flags, numbers, choices and text as a stream of bits, five to a digit, with a checksum at its end.

const DIGITS: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const DIGIT_BITS: u32 = 5;
/// No UTF-8 text holds this byte.
const END_OF_TEXT: u8 = 0xff;

fn bits_to_choose_among(options: usize) -> u32 {
    options.next_power_of_two().ilog2()
}

/// The 32-bit FNV-1a hash, folded to 20 bits.
#[derive(Clone, Copy)]
pub struct Checksum(u32);

impl Checksum {
    pub const LENGTH: usize = 4;
    pub const EMPTY: Self = Self(0x811c_9dc5);

    pub fn extended(self, bytes: &[u8]) -> Self {
        Self(bytes.iter().fold(self.0, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)))
    }

    pub fn digits(self) -> [u8; Self::LENGTH] {
        let folded = self.0 ^ self.0 >> 12;
        std::array::from_fn(|place| DIGITS[(folded >> (DIGIT_BITS * place as u32)) as usize % DIGITS.len()])
    }
}

#[derive(Default)]
pub struct Writer {
    bits: Vec<bool>,
}

impl Writer {
    pub fn flag(&mut self, flag: bool) -> bool {
        self.bits.push(flag);
        flag
    }

    pub fn number(&mut self, number: usize, bits: u32) {
        self.bits.extend((0..bits).map(|bit| number >> bit & 1 == 1));
    }

    pub fn choice<T: PartialEq>(&mut self, options: &[T], chosen: &T) {
        let index = options.iter().take_while(|option| *option != chosen).count();
        self.number(index, bits_to_choose_among(options.len()));
    }

    pub fn text(&mut self, text: &str) {
        text.bytes().chain([END_OF_TEXT]).for_each(|byte| self.number(byte.into(), 8));
    }

    pub fn finish(self, version: u8) -> String {
        let digit = |bits: &[bool]| DIGITS[bits.iter().rfold(0, |value, &bit| 2 * value + usize::from(bit))];
        let body: Vec<u8> = std::iter::once(version).chain(self.bits.chunks(DIGIT_BITS as usize).map(digit)).collect();
        body.iter().chain(&Checksum::EMPTY.extended(&body).digits()).copied().map(char::from).collect()
    }
}

pub struct Reader<'a> {
    digits: &'a [u8],
    bits_read: usize,
}

impl<'a> Reader<'a> {
    pub fn new(digits: &'a [u8]) -> Self {
        Self { digits, bits_read: 0 }
    }

    pub fn flag(&mut self) -> Option<bool> {
        let (place, bit) = (self.bits_read / DIGIT_BITS as usize, self.bits_read % DIGIT_BITS as usize);
        self.bits_read += 1;
        Some(DIGITS.binary_search(self.digits.get(place)?).ok()? >> bit & 1 == 1)
    }

    pub fn number(&mut self, bits: u32) -> Option<usize> {
        (0..bits).map(|bit| Some(usize::from(self.flag()?) << bit)).sum()
    }

    pub fn choice<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.number(bits_to_choose_among(options.len()))?).copied()
    }

    pub fn text(&mut self) -> Option<String> {
        let mut bytes = Vec::new();
        loop {
            match self.number(8)? as u8 {
                END_OF_TEXT => return String::from_utf8(bytes).ok(),
                byte => bytes.push(byte),
            }
        }
    }
}
