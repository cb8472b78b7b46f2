use gamemaster_game::Kind;
use gamemaster_game::mastermind::{Code, Variant};
use gamemaster_tests::{Client, Server};
use reqwest::Method;

use crate::page::Page;

/// Takes hints in a puzzle, and the first move listed in a duel.
async fn play_alone(mut page: Page<'_>, kind: Kind) -> Page<'_> {
    while !page.offers("Again") {
        page = match kind.is_duel() {
            true => page.follow("Play").await,
            false => page.follow("Hint").await.follow("Next").await,
        };
    }
    page
}

/// Plays two seats' pages in turn, until both show the end.
async fn play_together(mut pages: [Page<'_>; 2]) -> [Page<'_>; 2] {
    while !pages.iter().all(|page| page.offers("Again")) {
        let mover = pages.iter().position(|page| page.offers("Play")).expect("someone is to move");
        pages[mover] = pages[mover].follow("Play").await;
        // The other has been waiting for this move, and may have been told of a pass only.
        pages[1 - mover] = pages[1 - mover].follow("Next").await;
    }
    pages
}

async fn invited<'a>(server: &'a Server, start: &Page<'_>) -> [Page<'a>; 2] {
    let invites = start.links("Invite");
    [Page::open(server, invites[0]).await, Page::open(server, invites[1]).await]
}

#[tokio::test]
async fn every_game_is_played_from_llms_txt_by_whole_links() {
    let server = Server::start();
    let guide = Page::open(&server, "/llms.txt").await;
    assert_eq!(guide.links("Start: ").len(), Kind::ALL.len());
    for (&kind, start) in Kind::ALL.iter().zip(guide.links("Start: ")) {
        let first = Page::open(&server, start).await;
        first.says(kind.about().aim);
        first.says(kind.about().notation);
        let end = play_alone(first, kind).await;
        assert!(end.links("").iter().all(|link| link.contains("&soft=1")), "{}", end.text);
        end.follow("Again").await.says(kind.about().aim);
        if !kind.is_duel() {
            end.says("Solved in");
            end.follow("Review").await.follow("Again").await.says(kind.title());
        }
    }
}

#[tokio::test]
async fn every_duel_and_its_rematch_are_played_by_whole_links() {
    let server = Server::start();
    let catalogue = Page::open(&server, "/api/rules?format=text").await;
    let starts = catalogue.links("Start against a person");
    assert_eq!(starts.len(), Kind::ALL.iter().filter(|kind| kind.is_duel()).count());
    for start in starts {
        let start = Page::open(&server, &format!("{start}&names=Aoi,Ren")).await;
        let pages = invited(&server, &start).await;
        pages[0].says("You are X (Aoi).");
        let [aoi, ren] = play_together(pages).await;
        let pages = [aoi.follow("Rematch").await, ren.follow("Rematch").await];
        pages[0].says("You are O (Aoi).");
        let [aoi, _] = play_together(pages).await;
        assert!(aoi.offers("Rematch"));
    }
}

#[tokio::test]
async fn the_first_reply_tells_the_options_and_again_keeps_them() {
    let server = Server::start();
    let first = Page::open(&server, "/api/init?secret=01234&highlow=1&format=text").await;
    first.says("Option highlow is on. Also tell whether a guess is below or above the secret.");
    assert!(!first.text.contains("Option repeats") && !first.text.contains("01234"));
    let again = first.follow("Give up").await.follow("Again").await;
    again.says("5 digits");
    again.says("Option highlow is on.");
}

#[tokio::test]
async fn the_first_reply_suggests_no_guess_that_its_rules_forbid() {
    let server = Server::start();
    let first = Page::open(&server, "/api/init?length=5&format=text").await;
    let how = first.text.lines().find(|line| line.starts_with("A move is")).unwrap();
    let mut codes = how.split(|c: char| !c.is_ascii_digit());
    assert!(codes.all(|code| [0, 5].contains(&code.len())), "{how}");
}

#[tokio::test]
async fn a_game_on_paper_is_solved_by_adding_each_answer_to_a_link() {
    const SYMBOLS: &str = "RGBYOP";
    let code = |text: &str| {
        let digits = text.chars().map(|symbol| SYMBOLS.find(symbol).unwrap() as u8);
        Code::new(&Vec::from_iter(digits)).unwrap()
    };
    let (server, variant) = (Server::start(), Variant::new(5, 6, true, true).unwrap());
    let rules = format!("alphabet={SYMBOLS}&length=5&repeats=1&highlow=1");
    let mut page = Page::open(&server, &format!("/api/hint?clues=none&{rules}&format=text")).await;
    while page.offers("Next") {
        let stem = page.link("Next").strip_suffix(':').unwrap();
        let score = variant.score(code("OPPGR"), code(&stem[stem.len() - 5..]));
        let answer = format!("{}:{}:{}", score.hit, score.error, score.highlow_word().unwrap());
        page = page.follow_with("Next", &answer).await;
    }
    page.says("OPPGR");
}

#[tokio::test]
async fn a_race_shows_its_clocks_and_its_host_ends_it_and_starts_another() {
    let server = Server::start();
    let url = "/api/init?players=2&secret=0123&move_time=1h&format=text";
    let start = Page::open(&server, url).await;
    start.says("Each move has a clock of 1h.");
    let [first, second] = invited(&server, &start).await;
    let moved = first.follow_with("Next", "4567").await;
    moved.says("\nYou have ");
    moved.says("\nSeat 1 has ");
    let solved = second.follow_with("Next", "0123").await;

    assert!(start.follow("Watch").await.offers("End the race"));
    let ended = start.follow("End the race").await;
    ended.says("Seat 1 wins.");
    ended.follow_with("Rematch", "9876").await;
    let rematch = solved.follow("Next").await.follow("Rematch").await;
    rematch.follow_with("Next", "9876").await.says("Seat 1: solved in 1 move");
}

#[tokio::test]
async fn links_hold_only_the_token_that_the_url_had() {
    let server = Server::start();
    let (id, tokens) = server.init_seats("game=tictactoe&opponent=human").await;
    let status = format!("/api/status?id={id}&format=text");
    let page = Page::open(&server, &format!("{status}&token={}", tokens[0])).await;
    assert!(page.links("").iter().all(|link| link.contains(&tokens[0])), "{}", page.text);
    assert!(!page.text.contains(&tokens[1]));

    let by_header = Client::send(server.request(Method::GET, &status).bearer_auth(&tokens[0]));
    let body = format!(r#"{{"token": "{}", "value": "a1"}}"#, tokens[0]);
    let moves = format!("/api/games/{id}/moves?format=text");
    for reply in [by_header.await, server.post(&moves, body).await] {
        assert!(reply.text.contains("Send your token"), "{}", reply.text);
        assert!(!reply.text.contains("token="), "{}", reply.text);
    }
}

#[tokio::test]
async fn a_contest_is_played_by_links() {
    let server = Server::with(|command| command.args(["--max-wait", "0"]));
    let url = "/api/contest/new?game=tictactoe&format=text&soft=1";
    let host = Page::open(&server, url).await;
    let aoi = host.follow_with("Join", "Aoi").await;
    let refused = host.follow_with("Join", "aoi").await;
    refused.says("already called");
    let mut pages = [aoi, refused.follow_with("Next", "Ren").await];
    host.follow("Start").await;

    for _ in 0..60 {
        for page in pages.iter_mut().filter(|page| page.offers("Next")) {
            assert!(!page.offers("Review") && !page.offers("Hint"), "{}", page.text);
            assert!(page.links("").iter().all(|link| link.contains("&soft=1")), "{}", page.text);
            *page = page.follow(if page.offers("Play") { "Play" } else { "Next" }).await;
        }
        if !pages.iter().any(|page| page.offers("Next")) {
            break;
        }
    }
    pages[0].says("You have no games left.");
    let standings = pages[1].follow("Standings").await.text;
    let played = standings.lines().skip(2).map(|row| row.split_whitespace().nth(1).unwrap());
    assert_eq!(Vec::from_iter(played), ["2", "2"], "{standings}");
}
