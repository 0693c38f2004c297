use super::*;
use crate::graph::{Color, Vertex};

/// Colors and uncolors one vertex for ever, and claims 32 KB.
#[derive(Clone, Default)]
struct Blinker([Color; 1]);

impl Machine for Blinker {
    fn advance(&mut self, budget: u64, observer: &mut impl Observer) -> u64 {
        let (vertex, color) = (Vertex::new(0), Color::new(1));
        for _ in 0..budget {
            let step = if self.0[0].is_none() {
                Step::Color { vertex, color }
            } else {
                Step::Uncolor { vertex, color }
            };
            self.0[0] = Color::new(1 - self.0[0].get());
            observer.observe(&step);
        }
        budget
    }

    fn outcome(&self) -> Outcome {
        Outcome::Running
    }

    fn colors(&self) -> &[Color] {
        &self.0
    }

    fn pace(&self) -> u64 {
        10
    }

    fn heap_bytes(&self) -> usize {
        1 << 15
    }
}

fn endless() -> Timeline {
    Timeline::new(Box::new(Blinker::default()))
}

#[test]
fn an_endless_run_stays_in_bounded_memory_and_every_step_stays_reachable() {
    let mut timeline = endless();
    for step in [3_000_001, 17, 2_999_999, 0, 1_234_567, 1_234_566] {
        timeline.seek(step);
        let state = timeline.state();
        assert_eq!(
            (state.step(), state.colorings(), state.uncolorings()),
            (step, step.div_ceil(2), step / 2)
        );
        assert_eq!(u64::from(state.colors()[0].get()), step % 2);
        assert!(timeline.checkpoints.bytes() <= 9 << 20);
    }
}

#[test]
fn stepping_back_after_a_far_seek_takes_a_slice_or_two() {
    let mut timeline = endless();
    timeline.seek(3_000_000);
    timeline.seek(2_000_000);
    for step in (1_999_995..2_000_000).rev() {
        assert!(timeline.approach(step) || timeline.approach(step));
    }
}

#[test]
fn the_curve_keeps_the_lowest_and_highest_depth_of_each_column() {
    let mut timeline = endless();
    timeline.seek(100_000);
    let columns: Vec<_> = timeline.curve().columns(50).map(|extent| (extent.low, extent.high)).collect();
    assert_eq!(columns, [(0, 1); 50]);
}
