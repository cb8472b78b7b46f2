//! The share page and image of finished games.

use gamemaster_game::{Game, Kind, Options, Seat, View};
use gamemaster_web::{share_image, share_page};
use resvg::tiny_skia::Pixmap;

/// A game after `moves`, each by the first seat that may move. Whoever is left then gives up.
fn finished(kind: Kind, options: &[(&str, &str)], moves: &[&str]) -> View {
    let options = Options::from_pairs(options.iter().copied()).unwrap();
    let mut game = Game::start(kind, &options, [7; 32], 0).unwrap();
    for value in moves {
        game.play(game.to_move()[0], kind.read_move(value).unwrap(), 1).unwrap();
    }
    while let Some(&seat) = game.to_move().first() {
        game.give_up(seat, 2).unwrap();
    }
    game.view(None)
}

fn duel(kind: Kind, names: &str, moves: &str) -> View {
    let moves: Vec<&str> = moves.split_whitespace().collect();
    finished(kind, &[("opponent", "human"), ("names", names)], &moves)
}

fn page(view: &View, language: &str) -> String {
    share_page(view, "ID", "https://example.org", language)
}

fn image(view: &View) -> Vec<u8> {
    share_image(view, "en").unwrap()
}

fn endings() -> [(View, &'static str, &'static str); 8] {
    let (secret, plus) = ([("secret", "2639")], [("board", "010,111,010")]);
    [
        (
            finished(Kind::Mastermind, &secret, &["1369", "2639"]),
            "Cracked in 2 guesses",
            "2回で正解",
        ),
        (finished(Kind::Mastermind, &secret, &[]), "The code held", "暗号は解けず"),
        (finished(Kind::LightsOut, &plus, &["b2"]), "Cleared in 1 press", "1手でクリア"),
        (finished(Kind::LightsOut, &plus, &["a1"]), "The lights stayed on", "消灯ならず"),
        (duel(Kind::TicTacToe, "", "a1 a2 b1 b2 c1"), "X wins", "Xの勝ち"),
        (duel(Kind::TicTacToe, "", "b2 a1 b1 b3 a2 c2 c1 a3 c3"), "A draw", "引き分け"),
        (duel(Kind::Othello, "", "e6 f4 e3 f6 g5 d6 e7 f5 c5"), "Black wins 13–0", "黒の勝ち 13–0"),
        (duel(Kind::Othello, "", ""), "White wins", "白の勝ち"),
    ]
}

#[test]
fn the_page_tells_each_ending_in_both_languages() {
    for (view, english, japanese) in endings() {
        assert!(page(&view, "en").contains(&format!(" · {english}</h1>")), "{english}");
        assert!(page(&view, "ja").contains(&format!(" · {japanese}</h1>")), "{japanese}");
    }
}

#[test]
fn the_page_has_open_graph_tags_with_absolute_addresses() {
    let page = page(&duel(Kind::TicTacToe, "葵,Ren", "a1 a2 b1 b2 c1"), "");
    for (property, content) in [
        ("title", "Tic-tac-toe · X wins"),
        ("description", "\u{2068}葵\u{2069}: X · \u{2068}Ren\u{2069}: O · 5 moves"),
        ("url", "https://example.org/api/share?id=ID"),
        ("image", "https://example.org/api/image?id=ID"),
    ] {
        let tag = format!(r#"<meta property="og:{property}" content="{content}">"#);
        assert!(page.contains(&tag), "{tag} in {page}");
    }
}

#[test]
fn the_language_is_the_one_that_the_browser_ranks_higher() {
    let view = duel(Kind::TicTacToe, "", "");
    for (header, tag) in [
        ("ja-JP,ja;q=0.9,en;q=0.8", "ja"),
        ("en-US,en;q=0.9,ja;q=0.8", "en"),
        ("fr, en; q=0.2, JA; q=0.5", "ja"),
        ("ja;q=0", "en"),
        ("jam;;q=,", "en"),
    ] {
        assert!(page(&view, header).contains(&format!("<html lang=\"{tag}\">")), "{header}");
    }
}

#[test]
fn a_name_stays_text() {
    let view = duel(Kind::TicTacToe, "\"><script>\u{202e},</text>&\u{ffff}", "");
    let page = page(&view, "en");
    assert!(page.contains("&quot;&gt;&lt;script&gt;"));
    assert!(!page.contains("<script") && !page.contains('\u{202e}'));
    assert!(!image(&view).is_empty());
}

#[test]
fn each_ending_has_an_image_of_its_own() {
    let images = endings().map(|(view, ..)| image(&view));
    for (index, png) in images.iter().enumerate() {
        let picture = Pixmap::decode_png(png).unwrap();
        assert_eq!((picture.width(), picture.height()), (1200, 630));
        assert!(!images[..index].contains(png));
    }
}

#[test]
fn a_name_is_drawn_unless_the_fonts_lack_it() {
    let image = |names| image(&duel(Kind::TicTacToe, names, ""));
    let nameless = image("");
    assert!(image("김") == nameless, "no boxes are drawn");
    assert!(image("Aoi") != nameless);
    assert!(image("髙橋") != nameless && image("髙橋") != image("高橋"));
}

#[test]
fn each_ending_can_be_drawn_in_japanese() {
    // A debug build panics at a character that the fonts lack.
    let images = endings().map(|(view, ..)| share_image(&view, "ja").unwrap());
    assert!(images[0] != image(&endings()[0].0));
}

#[test]
fn every_game_is_shared() {
    for &kind in Kind::ALL {
        let view = finished(kind, &[], &[]);
        assert!(page(&view, "en").contains(kind.title()) && !image(&view).is_empty(), "{kind}");
    }
}

#[test]
fn a_seeded_puzzle_looks_the_same_whatever_its_answer() {
    let shared = |view: &View| (page(view, "en"), image(view));
    let given_up = |seed| finished(Kind::Mastermind, &[("seed", seed)], &[]);
    let secret = |seed| given_up(seed).mastermind().unwrap().secret.unwrap().to_string();
    assert_ne!(secret("one"), secret("two"));
    assert!(shared(&given_up("one")) == shared(&given_up("two")));

    let solved = |seed| finished(Kind::Mastermind, &[("seed", seed)], &[&secret(seed)]);
    assert!(shared(&solved("one")) == shared(&solved("two")));
    assert!(!page(&solved("one"), "en").contains("/replay/"));

    let pressed = |cell| finished(Kind::LightsOut, &[("seed", "one")], &[cell]);
    assert!(image(&pressed("a1")) == image(&pressed("b2")));
}

#[test]
fn a_puzzle_has_a_grid_to_paste() {
    let view = finished(Kind::Mastermind, &[("secret", "2639")], &["1369", "2639"]);
    assert!(
        page(&view, "").contains("\n🟩🟨🟨⬛\n🟩🟩🟩🟩\nhttps://example.org/?game=mastermind<")
    );
    let view = finished(Kind::LightsOut, &[("board", "010,111,010")], &["a1", "a1", "b2"]);
    assert!(page(&view, "en").contains("\n⬛🟩🟩\n"));
}

#[test]
fn the_longest_race_is_shared() {
    let names = vec!["W".repeat(64); Seat::LIMIT].join(",");
    let options = [("secret", "123456789"), ("players", "8"), ("names", &names)];
    let view = finished(Kind::Mastermind, &options, &["987654321"; 10_000]);
    assert_eq!(page(&view, "en").matches("<li>").count(), Seat::LIMIT);
    assert!(image(&view).len() < 200_000);
}

#[test]
fn a_winning_row_is_framed_and_named() {
    let is_framed = |png: &Pixmap, row: u32| {
        // The middle of the top edge of a row's middle cell.
        png.pixel(885, 90 + 154 * row).unwrap().red() > 200
    };
    let view = duel(Kind::TicTacToe, "", "a2 a1 b2 b1 c2");
    let png = Pixmap::decode_png(&image(&view)).unwrap();
    assert_eq!([0, 1, 2].map(|row| is_framed(&png, row)), [false, true, false]);
    assert!(page(&view, "en").contains("X wins (a2 b2 c2)"));
}

#[test]
fn racers_whom_the_host_stopped_did_not_give_up() {
    let options = Options::from_pairs([("players", "2")]).unwrap();
    let mut game = Game::start(Kind::Mastermind, &options, [7; 32], 0).unwrap();
    game.stop(1);
    let view = game.view(None);
    assert!(page(&view, "en").contains("Ended by the host"));
    assert!(!page(&view, "en").contains("gave up") && share_image(&view, "ja").is_ok());
}
