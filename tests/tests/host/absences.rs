//! The time that a laptop was stopped or asleep is charged to no player.

use std::time::Duration;

use gamemaster_tests::crowd::insist;
use gamemaster_tests::{Client, Seated};
use serde_json::Value;
use tokio::time::sleep;

use crate::{Folder, Laptop};

const LONGER_THAN_THE_CLOCK: Duration = Duration::from_secs(7);

/// A duel in which the first seat's clock is running.
async fn duel(server: &Client) -> Seated {
    let duel = server.init_seated("game=tictactoe&opponent=human&move_time=6s").await;
    server.ok(&format!("/api/move?id={}&value=a1", duel.seats[0])).await;
    server.ok(&format!("/api/move?id={}&value=b2", duel.seats[1])).await;
    duel
}

async fn status(server: &Client, duel: &Seated) -> Value {
    insist(server, &format!("/api/status?id={}", duel.id)).await.ok()
}

/// `moved` takes its move, and `left` runs on, until its player really is out of time.
async fn assert_nobody_was_charged(server: &Client, moved: &Seated, left: &Seated) {
    // A move that the stop catches on its way to the file gets a 503, and is sent again.
    let view =
        insist(server, &format!("/api/move?id={}&turn=2&value=c3", moved.seats[0])).await.ok();
    assert_eq!((&view["moves"], &view["outcome"]), (&3.into(), &Value::Null));
    assert_eq!(status(server, left).await["outcome"], Value::Null);
    for _ in 0..120 {
        if status(server, left).await["seats"][0]["timed_out"] == true {
            return;
        }
        sleep(Duration::from_millis(250)).await;
    }
    panic!("the clock never ran again");
}

#[tokio::test]
async fn after_a_stop_or_a_crash() {
    let outage = async |signal| {
        let folder = Folder::new();
        let data = folder.file("games.db");
        let mut laptop = Laptop::on(&data);
        let (moved, left) = (duel(&laptop).await, duel(&laptop).await);
        laptop.process.stop(signal);
        sleep(LONGER_THAN_THE_CLOCK).await;
        // The gap must outlive a server that looked at no game.
        Laptop::on(&data).stop();
        assert_nobody_was_charged(&Laptop::on(&data), &moved, &left).await;
    };
    outage("INT").await;
    outage("KILL").await;
}

#[tokio::test]
async fn after_a_sleep_with_a_move_already_waiting() {
    let folder = Folder::new();
    let laptop = Laptop::on(&folder.file("games.db"));
    let (moved, left) = (duel(&laptop).await, duel(&laptop).await);
    laptop.process.signal("STOP");
    let wake = async {
        sleep(LONGER_THAN_THE_CLOCK).await;
        laptop.process.signal("CONT");
    };
    tokio::join!(assert_nobody_was_charged(&laptop, &moved, &left), wake);
}

#[tokio::test]
async fn a_clock_that_ran_out_before_the_stop_stays_out() {
    let folder = Folder::new();
    let data = folder.file("games.db");
    let laptop = Laptop::on(&data);
    let left = duel(&laptop).await;
    sleep(2 * LONGER_THAN_THE_CLOCK).await;
    laptop.stop();
    assert_eq!(status(&Laptop::on(&data), &left).await["seats"][0]["timed_out"], true);
}
