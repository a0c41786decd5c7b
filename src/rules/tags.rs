//! What a record says about a game as a whole. None of it bears on the rules.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags {
    /// Names and values, such as the players', in the order they were first set.
    pub free: Vec<(String, String)>,
    /// The comment before the first turn.
    pub preface: String,
    /// A `Termination` that the outcome does not spell, as it was written. It lapses when the game takes another course.
    pub termination: Option<String>,
}
