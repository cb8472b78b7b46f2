//! GET writes here, so software that fetches a link on its own must be kept from playing it.

use axum::extract::Request;
use axum::http::{Method, header};

const PURPOSE_HEADERS: [&str; 4] = ["sec-purpose", "purpose", "x-purpose", "x-moz"];

/// Words for the job, with which most previewers and crawlers name themselves.
#[rustfmt::skip]
const JOBS: &[&str] = &[
    "preview", "unfurl", "onebox", "opengraph", "richlink", "metatag", "imageproxy", "mailproxy",
    "indexer", "scraper",
];

/// These count only at the end of a name, so that `spider-bot` may play.
const JOB_ENDINGS: [&str; 2] = ["crawler", "spider"];

/// Parts of the names of those that do not. The browsers inside these apps are people, and send
/// other names: LINE's says `Line/`, while its preview says `line-poker`.
#[rustfmt::skip]
const FETCHERS: &[&str] = &[
    // Chat and mail
    "slackbot", "slack-imgproxy", "discordbot", "telegrambot", "whatsapp/", "line-poker",
    "mattermost-bot", "kakaotalk-scrap", "zoombot", "dingtalkbot", "groupmebot", "twilioproxy",
    "steamchaturllookup", "matrix-org/synapse", "iframely", "embedly", "fastmailua",
    // Office asks for a link before it hands it to the browser
    "ms-office", "msoffice", "microsoft office",
    // Social networks and forums
    "twitterbot", "facebookexternalhit", "facebot", "linkedinbot", "cardyb", "mastodon/", "pleroma",
    "akkoma", "misskey/", "summalybot", "friendica", "gotosocial", "vkshare", "vkrobot", "hatena::",
    "quora-bot", "github-camo",
    // Search engines, and crawlers for language models
    "googlebot", "googleother", "google-safety", "google-pagerenderer", "msnbot", "duckduckbot",
    "applebot", "claudebot", "ccbot/", "meta-externalagent",
];

/// Apps whose name is their fetcher's only when it comes first. Later, it marks their browser.
const FETCHERS_IF_FIRST: [&str; 6] = ["viber", "pinterest", "bluesky", "tumblr", "lemmy", "notion"];

/// Parts of the names of agents' fetch tools. They dress as crawlers do, but act for a person.
const AGENTS: [&str; 7] =
    ["-user", "user/", "agent", "assist", "gemini", "devin/", "anyevent-http"];

pub(super) fn is_automatic(request: &Request) -> bool {
    let values = |name: &str| {
        let values = request.headers().get_all(name).into_iter();
        values.map(|value| String::from_utf8_lossy(value.as_bytes()).to_ascii_lowercase())
    };
    let is_ahead_of_need = |purpose: String| mentions(&purpose, &["prefetch", "preview"]);
    if request.method() == Method::POST {
        return false;
    }
    request.method() == Method::HEAD
        || PURPOSE_HEADERS.into_iter().flat_map(values).any(is_ahead_of_need)
        || values(header::USER_AGENT.as_str()).any(|agent| follows_links(&agent))
}

/// Whether a user agent, in lower case, is a previewer's or a crawler's. The word `bot` says
/// nothing, since bots are welcome here.
fn follows_links(agent: &str) -> bool {
    let products = agent.split([' ', ';', ',', '(', ')']);
    let mut names = products.filter_map(|product| product.split('/').next());
    let is_job = |name: &str| {
        let is_job = mentions(name, JOBS) || JOB_ENDINGS.iter().any(|job| name.ends_with(job));
        is_job && !name.ends_with("-bot")
    };
    // A crawler claims to be a browser, and then gives its keeper's address. No browser does.
    let poses_as_browser = agent.contains("mozilla/") && mentions(agent, &["://", "@", "www."]);
    mentions(agent, FETCHERS)
        || names.clone().next().is_some_and(|first| FETCHERS_IF_FIRST.contains(&first))
        || (!mentions(agent, &AGENTS) && (poses_as_browser || names.any(is_job)))
}

fn mentions(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}
