//! How good a board is for Light, in five steps, and how a table stores that.

/// From 0, where Dark wins, to 4, where Light wins by far.
pub type Grade = u8;

/// The typical utility, to Light, of a board of each grade.
pub const GRADE_UTILITIES: [i32; 5] = [-700, -80, 400, 660, 850];
pub const GRADES: Grade = GRADE_UTILITIES.len() as Grade;

/// A byte holds three grades, as digits of these values. So a table is read where it lies, with nothing to unpack.
pub const DIGITS: [u8; 3] = [1, GRADES, GRADES * GRADES];

/// The grade at `index` of a packed table.
#[inline]
pub fn read(packed: &[u8], index: usize) -> Grade {
    packed[index / DIGITS.len()] / DIGITS[index % DIGITS.len()] % GRADES
}
