use gamemaster_tests::Server;

use crate::page::Page;

#[tokio::test]
async fn every_refusal_leads_back_and_soft_changes_only_its_status() {
    let server = Server::start();
    let game = server.init_seated("game=tictactoe&opponent=human").await;
    let (id, x, o) = (&game.id, &game.seats[0], &game.seats[1]);
    for (url, status, back) in [
        (format!("/api/move?id={x}&value=z9"), 400, "You are X."),
        (format!("/api/move?id={x}&value="), 400, "You are X."),
        (format!("/api/move?id={x}&value=a1&turn=2"), 409, "You are X."),
        (format!("/api/move?id={o}&value=a1"), 409, "You are O."),
        (format!("/api/move?id={id}&token=wrong&value=a1"), 403, "Waiting for X."),
        (format!("/api/hint?id={x}"), 403, "You are X."),
        (format!("/api/review?id={x}"), 404, "You are X."),
        (format!("/api/games/{id}?at=9"), 400, "Waiting for X."),
        ("/api/status?id=nothing".into(), 404, "Start: "),
        ("/api/contest/join?code=AAAAAA&name=Aoi".into(), 404, "Start: "),
        ("/api/init?length=3&length=4".into(), 400, "Start: "),
        ("/api/nothing?a=1".into(), 404, "Start: "),
    ] {
        let hard = server.get(&format!("{url}&format=text")).await;
        assert_eq!(hard.status, status, "{url}");
        let soft = Page::open(&server, &format!("{url}&format=text&soft=1")).await;
        assert_eq!(soft.text.replace("&soft=1", ""), hard.text);
        soft.follow("Next").await.says(back);
        soft.follow("Help").await.says("## How to play");
        assert_eq!(server.get(&format!("{url}&soft=1")).await.status, status, "JSON is never soft");
    }
}

#[tokio::test]
async fn a_refusal_repeats_no_password_and_keeps_a_token_within_its_link() {
    let server = Server::start();
    let refused = server.get("/api/reset?password=hunter2&format=text").await;
    assert!(refused.status == 403 && !refused.text.contains("hunter2"), "{}", refused.text);

    let id = server.init("").await;
    let url = format!("/api/move?id={id}&value=1&token=a%0ANext:%20b%26c&format=text");
    let text = server.get(&url).await.text;
    assert_eq!(text.lines().count(), 3, "{text}");
    assert!(text.contains("&token=a%0ANext%3A+b%26c&"), "{text}");
}

#[tokio::test]
async fn the_api_page_points_to_llms_txt_without_javascript() {
    let page = Server::start().get("/doc").await;
    assert!(page.text.contains(r#"<a href="/llms.txt">"#), "{}", page.text);
    assert!(!page.header("content-security-policy").contains("unsafe"));
}
