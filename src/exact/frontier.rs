//! The stack of a depth-first search that can start over without finding a solution twice.

/// The positions still to search. They are disjoint, and hold exactly the solutions not yet found.
///
/// The search works on one position at a time, the *root*. Until a solution turns up below the root, that
/// work can be thrown away. Once one does, every position on the stack becomes a root in its turn. So
/// restarts need no list of the solutions seen, and the stack is never deeper than one path of guesses.
#[derive(Clone, Debug)]
pub(super) struct Frontier<P> {
    stack: Vec<P>,
    /// The root as it was before any work, and the number of positions beneath it on the stack.
    root: P,
    floor: usize,
    /// The positions visited since work on the root began.
    spent: u64,
}

impl<P: Clone> Frontier<P> {
    pub fn new(start: P) -> Self {
        // Most searches stay this shallow, and so allocate once.
        let mut stack = Vec::with_capacity(16);
        stack.push(start.clone());
        Self { stack, root: start, floor: 0, spent: 0 }
    }

    /// The position to work on. It stays on the stack until it is refuted or solved.
    pub fn visit(&mut self) -> Option<&mut P> {
        let depth = self.stack.len();
        let top = self.stack.last_mut()?;
        if depth <= self.floor {
            self.root.clone_from(top);
            self.floor = depth - 1;
            self.spent = 0;
        }
        self.spent += 1;
        Some(top)
    }

    /// Adds a part that was split off the top position.
    pub fn push(&mut self, position: P) {
        self.stack.push(position);
    }

    /// Drops the top position, which has no solution.
    pub fn refute(&mut self) {
        self.stack.pop();
    }

    /// Drops the top position, which is a solution. The work that led to it is kept from now on.
    pub fn accept(&mut self) {
        self.stack.pop();
        self.floor = self.stack.len();
    }

    /// If the root has had `patience` visits with no result, drops that work and gives the root back.
    pub fn abandon_after(&mut self, patience: u64) -> Option<P> {
        if self.spent < patience || self.stack.len() <= self.floor {
            return None;
        }
        self.stack.truncate(self.floor);
        self.spent = 0;
        Some(self.root.clone())
    }
}
