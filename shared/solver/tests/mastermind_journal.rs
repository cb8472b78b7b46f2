//! The journal of an exact search: what it keeps, and what it refuses.

mod audit;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use gamemaster_game::mastermind::Variant;
use gamemaster_solver::mastermind::{Strategy, Study};

fn study(highlow: bool, possible_only: bool) -> Study {
    let variant = Variant::new(3, 6, false, highlow).unwrap();
    Study { possible_only, ..Study::new(variant, Strategy::Optimal) }
}

fn kept_in(path: &Path, study: &Study) -> Study {
    Study { journal: Some(path.to_owned()), ..study.clone() }
}

fn new_file(name: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("journal-{name}"));
    fs::write(&path, "").unwrap();
    path
}

fn resumed(study: &Study, path: &Path) -> String {
    kept_in(path, study).run(|_, _| ()).unwrap().outline().unwrap()
}

#[test]
fn a_plain_searcher_agrees_with_every_line_of_a_proof() {
    for (length, symbols, repeats) in
        [(2, 10, false), (3, 6, false), (3, 5, true), (4, 5, false), (4, 3, true)]
    {
        let study =
            Study::new(Variant::new(length, symbols, repeats, true).unwrap(), Strategy::Optimal);
        let path = new_file("audited");
        let results = kept_in(&path, &study).run(|_, _| ()).unwrap();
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
    resumed(&study, &path);
    let whole = fs::read_to_string(&path).unwrap();
    let (header, others) = whole.split_once('\n').unwrap();
    // No opening is as bad as this line says, so only reading it can keep the best from winning.
    let lie = format!("{header}\n{best} 0 1 low >= 9999\r\n");
    let others = others.lines().filter(|line| !line.starts_with(&best.to_string()));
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
        let error = kept_in(&path, &study).run(|_, _| ()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_journal_serves_one_run_at_a_time() {
    let study = kept_in(&new_file("busy"), &study(true, false));
    let refusal = OnceLock::new();
    let meanwhile = || study.run(|_, _| ()).unwrap_err().to_string();
    study.run(|_, _| _ = refusal.get_or_init(meanwhile)).unwrap();
    assert!(refusal.get().unwrap().contains("another run"));
}
