//! The journal of an exact search: what it keeps, and what it refuses.

mod audit;

use std::fs;
use std::path::{Path, PathBuf};

use gamemaster_game::mastermind::Variant;
use gamemaster_solver::mastermind::{Strategy, Study};

fn study(highlow: bool, possible_only: bool) -> Study {
    let mut study = Study::new(Variant::new(3, 6, false, highlow).unwrap(), Strategy::Optimal);
    study.possible_only = possible_only;
    study
}

fn new_file(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("journal-{name}"));
    fs::write(&path, "").unwrap();
    path
}

fn resumed(study: &Study, path: &Path) -> String {
    study.resume(&study.journal(path).unwrap(), |_, _| ()).unwrap().outline().unwrap()
}

#[test]
fn a_plain_searcher_agrees_with_every_line_of_a_proof() {
    for (length, symbols, repeats) in
        [(2, 10, false), (3, 6, false), (3, 5, true), (4, 5, false), (4, 3, true)]
    {
        let study =
            Study::new(Variant::new(length, symbols, repeats, true).unwrap(), Strategy::Optimal);
        let path = new_file("audited");
        let results = study.resume(&study.journal(&path).unwrap(), |_, _| ()).unwrap();
        let (mut searcher, mut claims) =
            audit::Searcher::read(&fs::read_to_string(path).unwrap()).unwrap();
        let (total, _, is_exact) = searcher.openings(&claims)[0];
        assert_eq!((total as u64, is_exact), (results.total(), true));
        assert!(claims.iter().any(|claim| !claim.is_exact));
        claims.iter().for_each(|claim| assert!(searcher.agrees(claim), "{claim:?}"));

        let wrong = claims.iter_mut().find(|claim| claim.is_exact).unwrap();
        (wrong.total, wrong.is_exact) = (wrong.total + 1, false);
        assert!(!searcher.agrees(wrong));
    }
}

#[test]
fn a_journal_cut_anywhere_leads_to_the_same_tree() {
    for (highlow, possible_only) in [(true, false), (true, true), (false, false)] {
        let (study, path) = (study(highlow, possible_only), new_file("cut"));
        let tree = study.run(|_, _| ()).unwrap().outline().unwrap();
        assert_eq!(resumed(&study, &path), tree);
        let whole = fs::read_to_string(&path).unwrap();
        for length in [0, whole.len() / 2, whole.len() - 2, whole.len()] {
            fs::write(&path, &whole[..length]).unwrap();
            assert_eq!(resumed(&study, &path), tree);
            let kept = whole[..length].rfind('\n').unwrap_or(0);
            assert!(fs::read_to_string(&path).unwrap().starts_with(&whole[..kept]));
            assert_eq!(resumed(&study, &path), tree, "what was added can be read");
        }
    }
}

#[test]
fn an_opening_that_the_journal_refutes_is_not_searched_again() {
    let (study, path) = (study(true, false), new_file("trusted"));
    let best = study.run(|_, _| ()).unwrap().opening();
    drop(study.journal(&path));
    let header = fs::read_to_string(&path).unwrap();
    // No opening is as bad as this line says, so only reading it can keep the best from winning.
    let lie = format!("{header}{best} 0 1 low >= 9999\r\n");
    let others = new_file("others");
    resumed(&study, &others);
    let others = fs::read_to_string(others).unwrap();
    let others = others.lines().skip(1).filter(|line| !line.starts_with(&best.to_string()));
    fs::write(&path, others.fold(lie, |text, line| text + line + "\n")).unwrap();
    assert!(!resumed(&study, &path).starts_with(&best.to_string()));
}

#[test]
fn a_file_that_is_not_this_proofs_journal_is_refused_and_kept() {
    let path = new_file("refused");
    resumed(&study(true, false), &path);
    let journal = fs::read_to_string(&path).unwrap();
    for (study, text, cause) in [
        (study(false, false), journal.clone(), "other rules"),
        (study(true, true), journal.clone(), "other rules"),
        (study(true, false), "my notes".to_owned(), "not a journal"),
        (study(true, false), "game".to_owned(), "not a journal"),
        (study(true, false), journal.replacen('\n', "\n012 0 1 low = x\n", 1), "line 2"),
    ] {
        fs::write(&path, &text).unwrap();
        let error = study.journal(&path).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_journal_serves_one_run_and_one_set_of_rules() {
    let path = new_file("busy");
    let journal = study(true, false).journal(&path).unwrap();
    assert!(study(true, false).journal(&path).unwrap_err().to_string().contains("another run"));
    assert!(study(false, false).resume(&journal, |_, _| ()).is_err());
}
