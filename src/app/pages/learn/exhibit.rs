//! What stands on the stage in one scene.

use super::hand::Hand;
use super::script::{Activity, Cue, Phase, Setting};
use crate::app::protocol::learn::Scene;
use crate::app::protocol::{Action, Move, View};
use crate::app::shared::{Narration, Playback, Speed, StepFilter, examples};
use crate::coloring::{Preset, Reason, Run, RunSpec};
use crate::generate::{GenerateOptions, Generation, GenerationReason};
use crate::graph::Vertex;
use crate::logic::Deduction;
use crate::puzzle::Puzzle;
use crate::scene::{Mark, Picture, deduction, generation, step};
use crate::timeline::Timeline;
use crate::words;
use crate::words::deduction::Reveal;

pub(super) enum Exhibit {
    Hand(Hand),
    Look {
        puzzle: Puzzle,
        sentence: &'static str,
        marked: Vec<Vertex>,
    },
    Find {
        puzzle: Puzzle,
        deduction: Deduction,
        answer: Scene,
        missed: Option<Vertex>,
    },
    /// The run's own puzzle may have a number of colors, which is no part of the example.
    Watch(Box<Run>, Playback, Puzzle),
    Make(Box<Generation>, Playback),
}

impl Exhibit {
    pub fn new(setting: Setting) -> Self {
        let (puzzle, mut playback) = (examples::puzzle(setting.example), Playback::default());
        match setting.activity {
            Activity::Hand(brush) => Self::Hand(Hand::new(puzzle, brush)),
            Activity::Look(sentence, names) => {
                let is_named =
                    |&vertex: &Vertex| names.contains(&puzzle.board().vertex_name(vertex).as_str());
                let marked = puzzle.graph().vertices().filter(is_named).collect();
                Self::Look { puzzle, sentence, marked }
            }
            Activity::Find(answer) => {
                match Run::of(RunSpec::new(&puzzle, Preset::Strategies.recipe(), None)).reason() {
                    Some(Reason::Deduce(deduction)) => Self::Find { puzzle, deduction, answer, missed: None },
                    _ => unreachable!("an easy puzzle has a first deduction"),
                }
            }
            Activity::Watch(recipe, cue) => {
                // The one bare graph that is searched is a map that takes three colors.
                let colors = (puzzle.is_bare() && recipe.algorithm.searches()).then_some(3);
                let run = Run::of(RunSpec::new(&puzzle, recipe, colors));
                match cue {
                    Cue::Run => playback.steer(Move::RunOrPause, run.timeline()),
                    Cue::Hurry => {
                        playback.set_speed(Speed::brisk(20_000));
                        playback.steer(Move::RunOrPause, run.timeline());
                    }
                    Cue::At(step) => playback.seek(step),
                    Cue::DeadEnd => playback.seek_next(run.timeline(), StepFilter::DEAD_END),
                    Cue::End => playback.seek(u64::MAX),
                }
                Self::Watch(Box::new(run), playback, puzzle)
            }
            Activity::Make(phase) => {
                let options = GenerateOptions::default().clues(30).seed("learn");
                let generation = Generation::new(&options).expect("thirty clues are always reached");
                let first =
                    |is_wanted: fn(&GenerationReason) -> bool| generation.first(is_wanted).unwrap_or(0);
                playback.seek(match phase {
                    Phase::Fill => 0,
                    Phase::Remove => first(|why| matches!(why, GenerationReason::Remove { .. })),
                    Phase::PutBack => first(|why| matches!(why, GenerationReason::PutBack { .. })),
                    Phase::Done => u64::MAX,
                });
                Self::Make(Box::new(generation), playback)
            }
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        match self {
            Self::Hand(hand) => &hand.puzzle,
            Self::Look { puzzle, .. } | Self::Find { puzzle, .. } | Self::Watch(.., puzzle) => puzzle,
            Self::Make(generation, _) => generation.puzzle(),
        }
    }

    pub fn playback(&self) -> Option<(&Playback, &Timeline)> {
        match self {
            Self::Watch(run, playback, _) => Some((playback, run.timeline())),
            Self::Make(generation, playback) => Some((playback, generation.timeline())),
            _ => None,
        }
    }

    pub fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        match self {
            Self::Watch(run, playback, _) => Some((playback, run.timeline_mut())),
            Self::Make(generation, playback) => Some((playback, generation.timeline_mut())),
            _ => None,
        }
    }

    pub fn picture(&self) -> Picture {
        let givens = || Picture::still(self.puzzle(), self.puzzle().givens());
        match self {
            Self::Hand(hand) => hand.picture(),
            Self::Look { marked, .. } => Picture { marks: Mark::clique(marked), ..givens() },
            Self::Find { deduction, .. } => {
                let mut picture = givens();
                deduction::illustrate(&mut picture, deduction, Reveal::Where);
                picture
            }
            Self::Watch(run, playback, _) => {
                let fleeting = playback.is_fleeting() && !run.state().is_final();
                step::picture(run.spec(), run.state(), playback.phase(), fleeting)
            }
            Self::Make(generation, playback) => {
                generation::picture(generation, playback.phase(), playback.is_fleeting())
                    .unwrap_or_else(givens)
            }
        }
    }

    pub fn narration(&self) -> Narration {
        if let Some(narration) = self.playback().and_then(|(playback, _)| Narration::in_motion(playback)) {
            return narration;
        }
        let board = self.puzzle().board();
        let sentence = match self {
            Self::Hand(hand) => return hand.narration(),
            Self::Look { sentence, .. } => (*sentence).into(),
            Self::Find { deduction, missed, .. } => {
                words::learn::which_place(board, deduction.premises[0].color, *missed)
            }
            Self::Watch(run, ..) => match run.reason() {
                Some(reason) => words::step::sentence(run.puzzle().board(), &reason),
                None => words::learn::ending(run),
            },
            Self::Make(generation, _) => match generation.upcoming() {
                Some((step, why)) => {
                    words::generation::sentence(board, generation.state().colors(), step, why)
                }
                None => {
                    let made = Narration::new("The picture", words::generate::made(self.puzzle()));
                    return made.offer("Pull out a clue", Action::TakeTo(View::Clues));
                }
            },
        };
        Narration::new("The picture", sentence)
    }
}
