use gamemaster_tests::Server;

/// Starts each game with every documented option, and finds which it ignores.
#[tokio::test]
async fn every_documented_option_is_read_by_some_game() {
    let server = Server::start();
    let spec = server.get("/openapi.json").await.json;
    let documented = spec["paths"]["/api/init"]["get"]["parameters"].as_array().unwrap();
    let games = documented[0]["schema"]["enum"].as_array().unwrap();
    assert_eq!(games.len(), gamemaster_game::Kind::ALL.len());
    let finished = server.init("").await;
    server.ok(&format!("/api/giveup?id={finished}")).await;
    for name in documented[1..].iter().map(|parameter| parameter["name"].as_str().unwrap()) {
        let mut is_read = false;
        for game in games {
            let option =
                if name == "at" { format!("at=1&from={finished}") } else { format!("{name}=3") };
            let reply =
                server.get(&format!("/api/init?game={}&{option}", game.as_str().unwrap())).await;
            is_read |= reply.json.get("warnings").is_none();
        }
        assert!(is_read, "{name}");
    }
}

#[tokio::test]
async fn every_documented_parameter_of_a_game_route_is_read() {
    let server = Server::start();
    let spec = server.get("/openapi.json").await.json;
    for route in ["move", "guess", "status", "giveup", "events"] {
        let game = if route == "guess" { "players=2" } else { "game=tictactoe&opponent=human" };
        let (id, tokens) = server.init_seats(game).await;
        let example = |name: &str| match name {
            "id" => &id,
            "token" => &tokens[0],
            "value" if route == "guess" => "0123",
            "value" => "b2",
            "format" => "json",
            _ => "1",
        };
        let documented =
            spec["paths"][format!("/api/{route}")]["get"]["parameters"].as_array().unwrap();
        let names = documented.iter().map(|parameter| parameter["name"].as_str().unwrap());
        let query: Vec<String> = names.map(|name| format!("{name}={}", example(name))).collect();
        assert_eq!(
            server.ok(&format!("/api/{route}?{}", query.join("&"))).await.get("warnings"),
            None
        );
    }
}
