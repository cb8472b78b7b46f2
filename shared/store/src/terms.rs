//! A game's terms as text, a word for each: `id-plays hints time=30000 daily=2026-03-09`.

use gamemaster_game::{Policy, Source, Terms};

use crate::log::END_OF_TIME;

fn flags(policy: &mut Policy) -> [(&'static str, &mut bool); 5] {
    [
        ("id-plays", &mut policy.id_plays),
        ("hints", &mut policy.hints),
        ("host-sees", &mut policy.host_sees_moves),
        ("sealed", &mut policy.sealed),
        ("awaits", &mut policy.awaits),
    ]
}

pub(crate) fn write(terms: &Terms) -> String {
    let mut policy = terms.policy;
    let raised = flags(&mut policy).into_iter().filter(|(_, is_on)| **is_on);
    let mut words: Vec<String> = raised.map(|(word, _)| word.to_owned()).collect();
    words.extend(terms.move_time.map(|millis| format!("time={millis}")));
    words.extend(terms.game_time.map(|millis| format!("total={millis}")));
    words.extend(terms.increment.map(|millis| format!("increment={millis}")));
    words.extend(terms.max_illegal.map(|most| format!("illegal={most}")));
    words.extend(match &terms.source {
        Source::Seed => Some("seed".into()),
        Source::Daily(date) => Some(format!("daily={date}")),
        Source::Chosen => Some("chosen".into()),
        Source::Chance => None,
    });
    words.join(" ")
}

pub(crate) fn read(text: &str) -> Option<Terms> {
    let mut terms = Terms::default();
    let time = |millis: &str| millis.parse().ok().filter(|&time| time <= END_OF_TIME);
    for word in text.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("time", millis) => terms.move_time = Some(time(millis)?),
            ("total", millis) => terms.game_time = Some(time(millis)?),
            ("increment", millis) => terms.increment = Some(time(millis)?),
            ("illegal", most) => terms.max_illegal = Some(most.parse().ok()?),
            ("seed", "") => terms.source = Source::Seed,
            ("daily", date) => terms.source = Source::Daily(date.to_owned()),
            ("chosen", "") => terms.source = Source::Chosen,
            _ => *flags(&mut terms.policy).into_iter().find(|(flag, _)| *flag == word)?.1 = true,
        }
    }
    Some(terms)
}
