use super::observer::Extent;

/// More than a scrubber has pixels.
const MAX_BUCKETS: usize = 4096;

/// The depth of a run (how many vertices it has colored) over its steps, in bounded memory.
#[derive(Clone, Debug)]
pub(crate) struct DepthCurve {
    /// `buckets[i]` covers the states from step `i * width` to `(i + 1) * width`, both included.
    buckets: Vec<Extent>,
    width: u64,
    steps: u64,
}

impl DepthCurve {
    pub(super) fn new() -> Self {
        Self { buckets: Vec::new(), width: 1, steps: 0 }
    }

    /// The step at which the bucket being filled ends.
    pub(super) fn due(&self) -> u64 {
        (self.steps / self.width + 1) * self.width
    }

    /// Records the depths up to `step`, which must not be past [`due`](Self::due).
    pub(super) fn extend(&mut self, step: u64, extent: Extent) {
        match self.buckets.get_mut((self.steps / self.width) as usize) {
            Some(bucket) => *bucket = bucket.union(extent),
            None => self.buckets.push(extent),
        }
        self.steps = step;
        if step == MAX_BUCKETS as u64 * self.width {
            self.buckets = self.buckets.chunks(2).map(|pair| pair[0].union(pair[1])).collect();
            self.width *= 2;
        }
    }

    /// How many steps it covers.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The depths in each of `count` equal parts of the run; fewer if it has fewer steps.
    pub fn columns(&self, count: usize) -> impl ExactSizeIterator<Item = Extent> {
        let count = count.min(self.buckets.len());
        (0..count).map(move |column| {
            let part =
                &self.buckets[column * self.buckets.len() / count..(column + 1) * self.buckets.len() / count];
            part.iter().copied().fold(part[0], Extent::union)
        })
    }
}
