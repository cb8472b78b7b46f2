use crate::transcript::Transcript;

async fn check(name: &str, scripts: &[&str]) {
    let mut transcript = Transcript::new();
    for script in scripts {
        transcript.run(script).await;
    }
    transcript.check(name);
}

const LOOK: &str = "
    /api/status?id=ID
    /api/status?id=ID&format=text
    /api/games/ID?at=2
    /api/events?id=ID&boards=1
    /api/games/ID/events?after=2
    /api/events?id=ID&format=text
    /api/share?id=ID
    /api/image?id=ID";

const REVIEW: &str = "
    /api/review?id=ID
    /api/review?id=ID&format=text";

#[tokio::test]
async fn mastermind() {
    let play = "
        /api/init?seed=golden&length=3&format=text
        /api/init?secret=2639&highlow=1&name=Aoi&colour=red
        /api/hint?id=ID
        /api/guess?id=ID&value=0123
        /api/guess?id=ID&value=0123&turn=1
        /api/guess?id=ID&value=4567&turn=1
        /api/guess?id=ID&value=4567&turn=3
        /api/guess?id=ID&value=7777
        /api/guess?id=ID&value=12
        /api/guess?id=ID&value=abcd
        /api/move?id=ID&value=0123456789
        /api/move?id=ID&row=1&col=1
        /api/move?id=ID&value=2689&format=text
        /api/hint?id=ID&format=text
        /api/review?id=ID
        /api/guess?id=ID&value=2639
        /api/guess?id=ID&value=2639
        /api/giveup?id=ID
        /api/hint?id=ID";
    let given_up = "
        /api/init?seed=golden&symbols=6&repeats=on
        /api/move?id=ID&value=0067
        /api/games/ID/moves {\"value\": \"0011\"}
        /api/giveup?id=ID
        /api/giveup?id=ID&format=text
        /api/guess?id=ID&value=0011";
    check("mastermind", &[play, LOOK, REVIEW, given_up]).await;
}

#[tokio::test]
async fn race() {
    let running = "
        /api/init?players=2&seed=golden&format=text
        /api/init?players=3&secret=012&names=Aoi,,Ren
        /api/guess?id=ID&value=345
        /api/guess?id=ID&value=345&token=wrong
        /api/move?id=ID&value=345&token=T0
        /api/move?id=ID&value=012&token=T1&format=text
        /api/hint?id=ID&token=T0
        /api/giveup?id=ID&token=T2
        /api/events?id=ID&token=T2";
    let end = "
        /api/move?id=ID&value=012&token=T0
        /api/hint?id=ID
        /api/review?id=ID&token=T0";
    check("race", &[running, LOOK, end, LOOK]).await;
}

#[tokio::test]
async fn lightsout() {
    let play = "
        /api/games {\"seed\": \"golden\"}
        /api/init?game=lightsout&size=4&seed=golden&format=text
        /api/init?game=lightsout&board=010,111,010
        /api/move?id=ID&value=d1
        /api/move?id=ID&value=11
        /api/guess?id=ID&value=a1
        /api/games/ID/moves {\"row\": 0, \"col\": 0}
        /api/hint?id=ID
        /api/hint?id=ID&format=text
        /api/move?id=ID&value=a1&format=text
        /api/move?id=ID&value=B2
        /api/move?id=ID&value=b2";
    check("lightsout", &[play, LOOK, REVIEW]).await;
}

#[tokio::test]
async fn tictactoe() {
    let cpu = "
        /api/init?game=tictactoe&opponent=hard&seat=second&seed=golden
        /api/hint?id=ID
        /api/giveup?id=ID
        /api/init?game=tictactoe&opponent=easy&seed=golden
        /api/move?id=ID&value=b2
        /api/move?id=ID&value=b2
        /api/move?id=ID&value=b2&turn=1&format=text";
    let people = "
        /api/init?game=tictactoe&opponent=human&names=Aoi,Ren
        /api/move?id=ID&token=T1&value=a1
        /api/move?id=ID&token=T0&value=a1&format=text
        /api/move?id=ID&token=T1&value=a2
        /api/move?id=ID&token=T0&row=0&col=1
        /api/move?id=ID&token=T1&value=b2
        /api/move?id=ID&token=T0&value=c1
        /api/move?id=ID&token=T1&value=c2";
    check("tictactoe", &[cpu, people, LOOK, REVIEW]).await;
}

#[tokio::test]
async fn othello() {
    let start = "
        /api/init?game=reversi&opponent=human
        /api/move?id=ID&token=T0&value=a1
        /api/move?id=ID&token=T0&value=d4
        /api/move?id=ID&token=T0&value=d3
        /api/move?id=ID&token=T1&value=c3&format=text
        /api/move?id=ID&token=T0&value=b3
        /api/move?id=ID&token=T1&value=b2
        /api/move?id=ID&token=T0&value=f5
        /api/move?id=ID&token=T1&value=a3
        /api/move?id=ID&token=T0&value=a1
        /api/move?id=ID&token=T1&value=c1
        /api/move?id=ID&token=T1&value=c1&turn=4&format=text
        /api/giveup?id=ID&token=T0";
    check("othello", &[start, LOOK]).await;
}

/// Apart from the rest, since a better engine may change it.
#[tokio::test]
async fn othello_engine() {
    let play = "
        /api/init?game=othello&opponent=hard&seat=second&seed=golden
        /api/hint?id=ID
        /api/init?game=othello&seed=golden
        /api/move?id=ID&value=f5
        /api/giveup?id=ID";
    check("othello-engine", &[play, REVIEW]).await;
}

#[tokio::test]
async fn connectfour() {
    let play = "
        /api/init?game=connectfour&opponent=human&moves=444444
        /api/move?id=ID&token=T0&value=d
        /api/move?id=ID&token=T0&value=h
        /api/move?id=ID&token=T0&value=3&format=text
        /api/move?id=ID&token=T1&row=0&col=2
        /api/move?id=ID&token=T0&value=e
        /api/move?id=ID&token=T1&value=f
        /api/move?id=ID&token=T0&value=b";
    check("connectfour", &[play, LOOK, REVIEW]).await;
}

#[tokio::test]
async fn clocks() {
    let play = "
        /api/init?game=tictactoe&opponent=human&move_time=1h&game_time=1d&increment=5&max_illegal=1
        /api/move?id=ID&token=T0&value=b2&format=text
        /api/status?id=ID&token=T1&name=Ren
        /api/status?id=ID&token=T1&format=text
        /api/move?id=ID&token=T1&value=b2
        /api/move?id=ID&token=T1&value=z9
        /api/move?id=ID&token=T1&value=a1
        /api/status?id=ID&token=T0&format=text
        /api/rematch?id=ID&token=T0";
    check("clocks", &[play]).await;
}

#[tokio::test]
async fn contest() {
    let play = "
        /api/contest/new?game=tictactoe&pairing=swiss&rounds=2&names=Aoi,Ren,Sam&seed=golden&title=Club
        /api/contest/next?id=CONTEST&token=E0
        /api/contest/start?id=CONTEST&token=HOST
        /api/contest/round?id=CONTEST&token=HOST&number=2
        /api/contest/next?id=CONTEST&token=E1
        /api/contest/next?id=CONTEST&token=E0&format=text
        /api/contest/standings?id=CONTEST
        /api/status?id=ID
        /api/contest/result?id=CONTEST&token=HOST&game=ID&result=draw
        /api/contest/remove?id=CONTEST&token=HOST&name=Sam
        /api/contest/invite?id=CONTEST&token=HOST&name=Sam
        /api/contest/lock?id=CONTEST&token=HOST&locked=1&format=text
        /api/contest/close?id=CONTEST&token=HOST
        /api/contest/standings?id=CONTEST&format=text
        /api/contest/games?id=CONTEST
        /api/contest/delete?id=CONTEST&token=HOST";
    check("contest", &[play]).await;
}

#[tokio::test]
async fn refusals() {
    let script = "
        /api/ping
        /api/ping?format=text&what=1
        /api/nothing
        /api/nothing?format=text
        /api/init {}
        /api/init?length=1
        /api/init?length=abc&format=text
        /api/init?symbols=11
        /api/init?length=7&symbols=6
        /api/init?highlow=maybe
        /api/init?secret=1123
        /api/init?secret=12x
        /api/init?players=9
        /api/init?names=a,b
        /api/init?name=a%0Ab
        /api/init?name=aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
        /api/init?length=3&length=4
        /api/init?name=%ff
        /api/init?format=xml
        /api/init?game=lightsout&size=2
        /api/init?game=lightsout&board=01,10
        /api/init?game=lightsout&board=010,11,010
        /api/init?game=lightsout&board=000,000,000
        /api/init?game=lightsout&board=010,111,010&size=4
        /api/init?game=lightsout&board=1000,0000,0000,0000
        /api/init?game=othello&opponent=best
        /api/init?game=othello&seat=third
        /api/games {\"size\":
        /api/status
        /api/status?password=x
        /api/status?id=nothing
        /api/guess?id=nothing
        /api/guess?id=nothing&value=0123
        /api/admin/games
        /api/init?game=tictactoe&seed=golden&name=Aoi
        /api/status?id=ID&at=2
        /api/events?id=ID&after=x
        /api/move?id=ID
        /api/move?id=ID&row=1
        /api/move?id=ID&row=1&col=99
        /api/move?id=ID&row=1&col=1&value=a1
        /api/move?id=ID&value=a1&turn=0
        /api/status?id=ID&token=unneeded
        /api/admin/games?password=open-sesame
        /api/admin/games?password=open-sesame&format=text
        /api/admin/games?password=open-sesame&cursor=x
        /api/reset?password=open-sesame";
    check("refusals", &[script]).await;
}
