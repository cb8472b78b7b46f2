//! A game's terms as text, a word for each: `id-plays hints time=30000 daily=2026-03-09`.

use gamemaster_game::{Policy, Source, Terms};

use crate::log::END_OF_TIME;

fn flags(policy: &mut Policy) -> [(&'static str, &mut bool); 4] {
    [
        ("id-plays", &mut policy.id_plays),
        ("hints", &mut policy.hints),
        ("host-sees", &mut policy.host_sees_moves),
        ("sealed", &mut policy.sealed),
    ]
}

pub(crate) fn write(terms: &Terms) -> String {
    let mut policy = terms.policy;
    let raised = flags(&mut policy).into_iter().filter(|(_, is_on)| **is_on);
    let mut words: Vec<String> = raised.map(|(word, _)| word.to_owned()).collect();
    words.extend(terms.move_time.map(|millis| format!("time={millis}")));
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
    for word in text.split_whitespace() {
        match word.split_once('=').unwrap_or((word, "")) {
            ("time", millis) => {
                terms.move_time = Some(millis.parse().ok().filter(|&time| time <= END_OF_TIME)?);
            }
            ("seed", "") => terms.source = Source::Seed,
            ("daily", date) => terms.source = Source::Daily(date.to_owned()),
            ("chosen", "") => terms.source = Source::Chosen,
            _ => *flags(&mut terms.policy).into_iter().find(|(flag, _)| *flag == word)?.1 = true,
        }
    }
    Some(terms)
}
