//! A solver in the style of Peter Norvig's essay: two rules that call each other, and a search that prints its guesses.

/// For each cell, the digits that it may still take.
#[derive(Clone)]
struct Values(Vec<Vec<u32>>);

fn units(at: usize) -> [Vec<usize>; 3] {
    let keys: [fn(usize) -> usize; 3] = [|at| at / 9, |at| at % 9, |at| at / 27 * 3 + at % 9 / 3];
    keys.map(|key| (0..81).filter(|&other| key(other) == key(at)).collect())
}

impl Values {
    fn assign(&mut self, at: usize, digit: u32) -> bool {
        (1..=9).all(|other| other == digit || self.eliminate(at, other))
    }

    fn eliminate(&mut self, at: usize, digit: u32) -> bool {
        if !self.0[at].contains(&digit) {
            return true;
        }
        self.0[at].retain(|&other| other != digit);
        let is_sound = match self.0[at][..] {
            [] => false,
            [only] => units(at).concat().into_iter().all(|peer| peer == at || self.eliminate(peer, only)),
            _ => true,
        };
        is_sound
            && units(at).into_iter().all(|mut places| {
                places.retain(|&place| self.0[place].contains(&digit));
                match places[..] {
                    [] => false,
                    [only] => self.assign(only, digit),
                    _ => true,
                }
            })
    }

    fn search(&self, log: &mut String) -> bool {
        let open = (0..81).filter(|&at| self.0[at].len() > 1);
        let Some(at) = open.min_by_key(|&at| self.0[at].len()) else { return true };
        self.0[at].iter().any(|&digit| {
            log.push_str(&format!("r{}c{}={digit}\n", at / 9 + 1, at % 9 + 1));
            let mut values = self.clone();
            values.assign(at, digit) && values.search(log)
        })
    }
}

/// The log of its guesses on a puzzle that has a solution.
pub fn guesses(puzzle: &str) -> String {
    let (mut values, mut log) = (Values(vec![(1..=9).collect(); 81]), String::new());
    let mut givens = puzzle.chars().enumerate().filter_map(|(at, cell)| Some((at, cell.to_digit(10)?)));
    assert!(givens.all(|(at, digit)| values.assign(at, digit)) && values.search(&mut log));
    log
}
