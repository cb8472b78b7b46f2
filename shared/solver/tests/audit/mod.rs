//! A second opinion on a proof's journal, from a searcher that uses none of the solver's code.
//!
//! It scores by the game's own rules and tries every guess, in order. Its one shortcut is that `n`
//! secrets need at least `2n - 1` guesses, since a guess can find only one of them.

use std::collections::{BTreeMap, HashMap};
use std::error::Error;

use gamemaster_game::Options;
use gamemaster_game::mastermind::{Code, Variant};

/// One line of a journal.
#[derive(Debug)]
pub(crate) struct Claim {
    pub(crate) opening: Code,
    /// The secrets that its answer leaves, as indexes of the codes.
    pub(crate) secrets: Vec<usize>,
    pub(crate) total: usize,
    pub(crate) is_exact: bool,
}

pub(crate) struct Searcher {
    variant: Variant,
    codes: Vec<Code>,
    /// A number for the answer, by secret and then by guess.
    answers: Vec<Vec<u8>>,
    totals: HashMap<Vec<usize>, usize>,
}

fn answer_number(hits: u8, errors: u8, is_low: bool) -> u8 {
    2 * (10 * hits + errors) + u8::from(is_low)
}

impl Searcher {
    /// A searcher for the journal's rules, and the last claim about each part.
    pub(crate) fn read(journal: &str) -> Result<(Self, Vec<Claim>), Box<dyn Error>> {
        let mut lines = journal.lines();
        let flags = lines.next().ok_or("the journal is empty")?.split(" --").skip(1);
        let options = Options::from_pairs(flags.map(|f| f.split_once(' ').unwrap_or((f, "on"))))?;
        let searcher = Self::new(Variant::read(&options, None, None)?);
        if !searcher.variant.highlow() || options.names().any(|name| name == "possible_only") {
            return Err("only a journal of a game with high/low and any guess is audited".into());
        }
        let mut claims = BTreeMap::new();
        for line in lines {
            let [opening, hits, errors, side, sign, total] =
                line.split(' ').collect::<Vec<_>>()[..]
            else {
                return Err(format!("cannot read {line:?}").into());
            };
            let (opening, answer) =
                (opening.parse()?, answer_number(hits.parse()?, errors.parse()?, side == "low"));
            let guess = searcher.codes.binary_search(&opening).or(Err("no such opening"))?;
            let secrets =
                (0..searcher.codes.len()).filter(|&s| searcher.answers[s][guess] == answer);
            let claim = Claim {
                opening,
                secrets: secrets.collect(),
                total: total.parse()?,
                is_exact: sign == "=",
            };
            claims.insert((opening, answer), claim);
        }
        Ok((searcher, claims.into_values().collect()))
    }

    fn new(variant: Variant) -> Self {
        let width = usize::from(variant.length());
        let codes: Vec<Code> = (0..10u32.pow(width as u32))
            .filter_map(|number| format!("{number:0width$}").parse().ok())
            .filter(|&code| variant.check(code).is_ok())
            .collect();
        let answer = |secret: Code, guess: Code| {
            let score = variant.score(secret, guess);
            answer_number(score.hit, score.error, guess < secret)
        };
        let row = |&secret: &Code| codes.iter().map(|&guess| answer(secret, guess)).collect();
        Self { variant, answers: codes.iter().map(row).collect(), codes, totals: HashMap::new() }
    }

    /// What `claims` add up to for each opening, least first, and whether that is its exact total.
    /// An opening with no claims takes those of its mirror image.
    pub(crate) fn openings(&self, claims: &[Claim]) -> Vec<(usize, Code, bool)> {
        let mut sums: HashMap<Code, (usize, usize)> = HashMap::new();
        for claim in claims {
            let (total, solved) = sums.entry(claim.opening).or_default();
            *total += claim.total;
            *solved += if claim.is_exact { claim.secrets.len() } else { 0 };
        }
        let sum = |&opening: &Code| {
            let mirror: Vec<u8> =
                opening.digits().iter().map(|d| self.variant.symbols() - 1 - d).collect();
            let known = sums.get(&opening).or_else(|| sums.get(&Code::new(&mirror)?));
            let (total, solved) = known.copied().unwrap_or_default();
            (self.codes.len() + total, opening, solved + 1 == self.codes.len())
        };
        let mut openings: Vec<_> = self.codes.iter().map(sum).collect();
        openings.sort_unstable();
        openings
    }

    pub(crate) fn agrees(&mut self, claim: &Claim) -> bool {
        self.totals.clear();
        let total = self.total(&claim.secrets);
        total == claim.total || (total > claim.total && !claim.is_exact)
    }

    /// The fewest guesses that find all of `secrets`.
    fn total(&mut self, secrets: &[usize]) -> usize {
        if let Some(&total) = self.totals.get(secrets) {
            return total;
        }
        let mut best = usize::MAX;
        // Candidates go first, only so that a good total is known early.
        for guess in secrets.iter().copied().chain(0..self.codes.len()) {
            if best == 2 * secrets.len() - 1 {
                break;
            }
            let others = || secrets.iter().copied().filter(move |&secret| secret != guess);
            let (mut seen, mut total) = ([false; 200], secrets.len());
            for secret in others() {
                let is_seen =
                    std::mem::replace(&mut seen[usize::from(self.answers[secret][guess])], true);
                total += if is_seen { 2 } else { 1 };
            }
            if total >= best || total == 3 * secrets.len() - 1 {
                continue;
            }
            let mut parts: BTreeMap<u8, Vec<usize>> = BTreeMap::new();
            others().for_each(|s| parts.entry(self.answers[s][guess]).or_default().push(s));
            for part in parts.values() {
                if total < best {
                    total += self.total(part) - (2 * part.len() - 1);
                }
            }
            best = best.min(total);
        }
        self.totals.insert(secrets.to_vec(), best);
        best
    }
}
