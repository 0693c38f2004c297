/// Unlimited undo and redo: a cursor in a list of states.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct History<T> {
    /// Never empty, and `cursor` is an index into it.
    states: Vec<T>,
    cursor: usize,
}

impl<T: PartialEq> History<T> {
    pub fn new(first: T) -> Self {
        Self { states: vec![first], cursor: 0 }
    }

    /// `None` unless `cursor` is an index into `states`.
    pub fn restore(states: Vec<T>, cursor: usize) -> Option<Self> {
        (cursor < states.len()).then_some(Self { states, cursor })
    }

    pub fn states(&self) -> &[T] {
        &self.states
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn current(&self) -> &T {
        &self.states[self.cursor]
    }

    /// Goes on to `state`, unless it is the current one. What had been undone is dropped.
    pub fn push(&mut self, state: T) {
        if state != *self.current() {
            self.states.truncate(self.cursor + 1);
            self.states.push(state);
            self.cursor += 1;
        }
    }

    /// Whether `other` has come to its current state the way that this one has, which may have gone further.
    pub fn includes(&self, other: &Self) -> bool {
        self.states.starts_with(&other.states[..=other.cursor])
    }

    /// Whether it took more than a few moments to make.
    pub fn is_long(&self) -> bool {
        self.states.len() > 20
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor + 1 < self.states.len()
    }

    pub fn undo(&mut self) {
        if self.can_undo() {
            self.cursor -= 1;
        }
    }

    pub fn redo(&mut self) {
        if self.can_redo() {
            self.cursor += 1;
        }
    }
}
