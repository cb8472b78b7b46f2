use gamemaster_tests::Server;
use serde_json::json;

#[tokio::test]
async fn a_finished_game_is_exported_and_reads_back_with_nothing_stored() {
    let server = Server::start();
    let game = server.init_seated("game=othello&opponent=human&names=Aoi,Ben&moves=f5d6").await;
    let export = format!("/api/export?id={}", game.id);
    assert_eq!(server.get(&export).await.json["code"], "not_finished");
    server.ok(&format!("/api/giveup?id={}", game.seats[0])).await;
    assert_eq!(server.get(&format!("{export}&format=text")).await.text, "f5d6\n");

    for format in ["pgn", "ggf", "jsonl"] {
        let file = server.ok(&format!("{export}&format={format}")).await;
        assert_eq!(file["name"], format!("othello-{:.8}.{format}", game.id));
        let read = server.post("/api/read", json!({"text": file["text"]}).to_string()).await.ok();
        let [written] = &read["games"].as_array().unwrap()[..] else { panic!("{read}") };
        assert_eq!((&written["names"], &written["forfeit"]), (&json!(["Aoi", "Ben"]), &json!(0)));
    }
    let stored = server.ok(&format!("/api/admin/games?password={}", Server::PASSWORD)).await;
    assert_eq!(stored["games"].as_object().unwrap().len(), 1);
}

#[tokio::test]
async fn what_cannot_be_read_or_written_is_refused_with_its_cause() {
    let server = Server::start();
    for (body, kind) in [
        (json!({}), "parameter_needed"),
        (json!({"base64": "f5 d6!"}), "not_base64"),
        (json!({"base64": "UEsDBAA="}), "binary_file"),
        (json!({"text": "f5\n".repeat(100_001)}), "too_many_games"),
    ] {
        assert_eq!(server.post("/api/read", body.to_string()).await.json["kind"], kind);
    }
    let cut = server.post("/api/read", "text=(;GM[Othello]B[f5]").await.ok();
    assert_eq!(cut["games"][0]["fault"]["kind"], "game_cut_short");

    let id = server.init("game=lightsout").await;
    server.ok(&format!("/api/giveup?id={id}")).await;
    let refusal = server.get(&format!("/api/export?id={id}&format=pgn")).await;
    assert_eq!(refusal.json["kind"], "format_cannot_hold");
}
