//! Judges steps that someone else proposes. It follows any legal tie, so it keeps a coloring of its own and
//! works from an algorithm's rule, not from its machine.

use std::cell::OnceCell;

use super::dsatur_interchange::interchange;
use super::rule_view::{Leaders, RuleView};
use super::{Algorithm, ColorOrder, DeadEnd, DecidedBy, Reason, Recipe, Run, RunSpec, TieBreak};
use crate::graph::{Color, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Step};

/// How a step breaks the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Violation {
    /// The run has ended.
    Over,
    /// The run could not be followed as far as this step.
    OutOfReach,
    Given,
    /// The vertex has a color already.
    Colored,
    /// The search is stuck, so the vertex colored last has to be uncolored.
    MustUncolor {
        stuck: DeadEnd,
        last: Vertex,
    },
    /// The algorithm never goes back.
    NeverUncolors,
    /// A search has no cause to go back while its next vertex can take this color.
    TooEarly(Assignment),
    /// This vertex has just given up a color, or had one freed, and goes on.
    MustResume(Vertex),
    /// This uncolored vertex comes earlier.
    NotFirst(Vertex),
    /// This vertex of Matula's clique is still uncolored.
    OutsideClique(Vertex),
    LessSaturated {
        has: u16,
        best: Vertex,
        most: u16,
    },
    /// Under a lookahead that propagates, the number of colors left takes the place of saturation.
    LargerDomain {
        has: u16,
        best: Vertex,
        least: u16,
    },
    FewerNeighbors {
        has: u16,
        best: Vertex,
        most: u16,
    },
    /// This neighbor has the color.
    Blocked(Vertex),
    /// No color is higher than this.
    BeyondLimit(u16),
    /// No neighbor has the color, but the lookahead has struck it.
    Struck,
    /// This color comes next in this order.
    WrongColor(Color, ColorOrder),
    /// The two colors are to be swapped first.
    MustInterchange([Color; 2]),
}

#[derive(Clone)]
pub(crate) struct Referee {
    view: RuleView,
    /// The colored vertices, the latest last.
    trail: Vec<Vertex>,
    /// The vertex that has to come next, and the last color that it has tried.
    bound: Option<Assignment>,
    /// The vertices that may come next. Finding them takes a look at every vertex, so it is done once for a step.
    allowed: OnceCell<Leaders>,
}

impl Referee {
    /// A referee at the start. `None` for an algorithm without a rule.
    pub fn new(spec: &RunSpec) -> Option<Self> {
        Self::with_colors(spec, spec.puzzle.givens())
    }

    /// A referee for the next step of `run`, and no further.
    pub fn at(run: &Run) -> Option<Self> {
        let mut referee = Self::with_colors(run.spec(), run.state().colors())?;
        let tried = |vertex, color: Option<&Color>| color.map(|&color| Assignment { vertex, color });
        referee.bound = match run.reason()? {
            Reason::Color { choice, .. } if choice.decided_by == DecidedBy::Freed => {
                tried(choice.vertex, Some(&Color::NONE))
            }
            Reason::Color { choice, color, .. } => tried(choice.vertex, choice.tried_before(color).last()),
            Reason::Retreat { choice, vertex, .. } => {
                referee.trail.push(vertex);
                tried(choice.vertex, choice.free.last())
            }
            Reason::Foreseen { vertex, .. } => {
                referee.trail.push(vertex);
                None
            }
            Reason::Interchange { .. } | Reason::Repair(_) | Reason::Deduce(_) => None,
        };
        Some(referee)
    }

    fn with_colors(spec: &RunSpec, colors: &[Color]) -> Option<Self> {
        let referee = || Self {
            view: RuleView::new(spec, colors),
            trail: Vec::new(),
            bound: None,
            allowed: OnceCell::new(),
        };
        spec.recipe.algorithm.has_rule().then(referee)
    }

    fn puzzle(&self) -> &Puzzle {
        &self.view.spec.puzzle
    }

    pub fn recipe(&self) -> &Recipe {
        &self.view.spec.recipe
    }

    pub fn colors(&self) -> &[Color] {
        &self.view.colors
    }

    pub fn allowed(&self) -> &Leaders {
        self.allowed.get_or_init(|| match self.bound {
            Some(bound) => Leaders::only(Some(bound.vertex)),
            None => self.view.leaders(),
        })
    }

    /// The next coloring, if a lookahead that propagates has left its vertex no other color.
    pub fn forced(&self) -> Option<Assignment> {
        let propagates = self.recipe().lookahead.propagates();
        let &vertex = self.allowed().by_degree.first().filter(|_| propagates && self.stuck().is_none())?;
        let [color] = self.view.domain(vertex)[..] else { return None };
        Some(Assignment { vertex, color })
    }

    /// The color that `vertex` takes if it is chosen. Only a search can have none.
    fn next_color(&self, vertex: Vertex) -> Option<Color> {
        if !self.recipe().algorithm.searches() {
            return Some(self.view.free.next_free(vertex, Color::NONE));
        } else if self.view.domains.is_none() {
            let tried = self.bound.map_or(Color::NONE, |bound| bound.color);
            return Some(self.view.free.next_free(vertex, tried))
                .filter(|color| color.get() <= self.puzzle().k());
        }
        let mut domain = self.view.domain(vertex).into_iter();
        if let Some(bound) = self.bound {
            domain.find(|&tried| tried == bound.color);
        }
        domain.next()
    }

    /// Where a search has nothing left to try. Vertices that tie agree on that.
    fn stuck(&self) -> Option<DeadEnd> {
        let next = self.allowed().by_degree.first().copied();
        self.view.dead_end().or(next.filter(|&next| self.next_color(next).is_none()).map(DeadEnd::NoColor))
    }

    /// The vertex that has to be uncolored next, if one has.
    pub fn due_back(&self) -> Option<Vertex> {
        self.stuck().and(self.trail.last().copied())
    }

    /// Each coloring that may come next.
    pub fn choices(&self) -> impl Iterator<Item = Assignment> {
        let choice = |vertex| Some(Assignment { vertex, color: self.next_color(vertex)? });
        self.allowed().tied.iter().copied().filter_map(choice)
    }

    /// Whether the rule has no next step.
    pub fn is_over(&self) -> bool {
        self.allowed().tied.is_empty() || self.stuck().is_some() && self.trail.is_empty()
    }

    /// The interchange that has to come before `vertex` is colored.
    pub fn interchange_for(&self, vertex: Vertex) -> Option<Step> {
        if self.recipe().algorithm != Algorithm::DsaturInterchange {
            return None;
        }
        interchange(self.puzzle(), self.colors(), self.next_color(vertex)?, vertex)
    }

    /// The step that `proposal` stands for, if it is legal. No color means an uncoloring. Every vertex that ties
    /// under `tie_break` is legal, whatever its number.
    pub fn judge(&self, proposal: Assignment, tie_break: TieBreak) -> Result<Step, Violation> {
        let (Assignment { vertex, color }, allowed) = (proposal, self.allowed());
        let &best = allowed.by_degree.first().ok_or(Violation::Over)?;
        if self.puzzle().givens()[vertex.index()].is_some() {
            return Err(Violation::Given);
        }
        if self.recipe().algorithm.searches() && color.get() > self.puzzle().k() {
            return Err(Violation::BeyondLimit(self.puzzle().k()));
        }
        let blocker = self.puzzle().graph().neighbors_with(vertex, color, self.colors()).next();
        if let Some(neighbor) = blocker.filter(|_| color.is_some() && allowed.tied.contains(&vertex))
            && self.interchange_for(vertex).is_none()
        {
            return Err(Violation::Blocked(neighbor));
        }
        if let Some(stuck) = self.stuck() {
            let &last = self.trail.last().ok_or(Violation::Over)?;
            let is_right = vertex == last && color.is_none();
            return if is_right {
                Ok(self.uncoloring(last))
            } else {
                Err(Violation::MustUncolor { stuck, last })
            };
        }
        let next_color = |vertex| self.next_color(vertex).expect("the search is not stuck");
        if color.is_none() {
            let next = Assignment { vertex: best, color: next_color(best) };
            return Err(if self.recipe().algorithm.searches() {
                Violation::TooEarly(next)
            } else {
                Violation::NeverUncolors
            });
        }
        if !allowed.tied.contains(&vertex) {
            return Err(self.why_not(vertex, best));
        }
        if tie_break == TieBreak::Degree && !allowed.by_degree.contains(&vertex) {
            let [has, most] = [vertex, best].map(|vertex| self.view.uncolored_degree(vertex));
            return Err(Violation::FewerNeighbors { has, best, most });
        }
        if let Some(Step::Interchange { colors, .. }) = self.interchange_for(vertex) {
            return Err(Violation::MustInterchange(colors));
        }
        match next_color(vertex) {
            next if next == color => Ok(Step::Color { vertex, color }),
            _ if self.is_struck(proposal) => Err(Violation::Struck),
            next => Err(Violation::WrongColor(next, self.recipe().color_order)),
        }
    }

    /// Whether lookahead has ruled out a color that no neighbor has.
    fn is_struck(&self, Assignment { vertex, color }: Assignment) -> bool {
        color.get() <= self.puzzle().k() && !self.view.domain(vertex).contains(&color)
    }

    /// Why the rule takes `best` and not `vertex`.
    fn why_not(&self, vertex: Vertex, best: Vertex) -> Violation {
        let first = &self.view.spec.first;
        if self.bound.is_some() {
            return Violation::MustResume(best);
        } else if self.colors()[vertex.index()].is_some() {
            return Violation::Colored;
        } else if self.recipe().algorithm.takes_order() {
            return Violation::NotFirst(best);
        } else if first.contains(&best) && !first.contains(&vertex) {
            return Violation::OutsideClique(best);
        }
        let ([has, most], k) = ([vertex, best].map(|vertex| self.view.saturation(vertex)), self.puzzle().k());
        if self.recipe().lookahead.propagates() {
            Violation::LargerDomain { has: k - has, best, least: k - most }
        } else {
            Violation::LessSaturated { has, best, most }
        }
    }

    pub fn uncoloring(&self, vertex: Vertex) -> Step {
        Step::Uncolor { vertex, color: self.colors()[vertex.index()] }
    }

    /// Takes a legal step. An interchange is one made for the vertex `chosen`.
    pub fn take(&mut self, step: &Step, chosen: Vertex) {
        self.view.take(step);
        self.allowed.take();
        self.bound = match *step {
            Step::Color { vertex, .. } => {
                self.trail.push(vertex);
                None
            }
            Step::Uncolor { color, .. } => self.trail.pop().map(|vertex| Assignment { vertex, color }),
            _ => Some(Assignment { vertex: chosen, color: Color::NONE }),
        };
    }
}
