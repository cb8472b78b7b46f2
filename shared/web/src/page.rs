//! The share page: what a link to a finished game opens, and what chat apps read for a preview.

use gamemaster_game::View;
use gamemaster_game::typed::printable;
use maud::{DOCTYPE, Markup, html};

use crate::assets::STATIC_PREFIX;
use crate::image::{HEIGHT, WIDTH};
use crate::language::Language;
use crate::summary::{Standing, Summary};

/// The HTML page for a watcher's view of a finished game.
///
/// `origin`, such as `https://example.org`, makes the Open Graph addresses absolute.
/// `accept_language` is the request's header of that name, or empty. The page's language switch
/// adds `lang=en` or `lang=ja` to its address, which the caller passes in the header's place.
pub fn share_page(view: &View, id: &str, origin: &str, accept_language: &str) -> String {
    let language = Language::accepted(accept_language);
    let summary = Summary::of(view, language);
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            (head(&summary, id, origin))
            body data-game=(view.kind.name()) {
                header.masthead {
                    a.brand href="/" { "gamemaster" }
                    @let other = language.pick(Language::Japanese, Language::English);
                    a.button.quiet lang=(other.tag())
                        href={ "/api/share?id=" (id) "&lang=" (other.tag()) } {
                        (other.pick("English", "日本語"))
                    }
                }
                main.share {
                    img src={ "/api/image?id=" (id) } width=(WIDTH) height=(HEIGHT)
                        alt=(title(&summary));
                    h1 { (title(&summary)) }
                    p.muted { (summary.detail) }
                    (standings(&summary, language))
                    p.actions {
                        a.button.primary href={ "/?game=" (view.kind.name()) } {
                            (language.pick("Play this game", "このゲームで遊ぶ"))
                        }
                        a.button href={ "/replay/" (id) } {
                            (language.pick("Watch the replay", "リプレイを見る"))
                        }
                    }
                }
            }
        }
    };
    page.into_string()
}

fn head(summary: &Summary, id: &str, origin: &str) -> Markup {
    let line = |standing: &Standing| format!("{}: {}", name(standing), standing.result);
    let mut description: Vec<String> = summary.standings.iter().map(line).collect();
    description.push(summary.detail.clone());
    let description = description.join(" · ");
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title(summary)) }
            meta name="description" content=(description);
            meta property="og:type" content="website";
            meta property="og:site_name" content="gamemaster";
            meta property="og:title" content=(title(summary));
            meta property="og:description" content=(description);
            meta property="og:url" content={ (origin) "/api/share?id=" (id) };
            meta property="og:image" content={ (origin) "/api/image?id=" (id) };
            meta property="og:image:type" content="image/png";
            meta property="og:image:width" content=(WIDTH);
            meta property="og:image:height" content=(HEIGHT);
            meta property="og:image:alt" content=(title(summary));
            meta name="twitter:card" content="summary_large_image";
            link rel="icon" href={ (STATIC_PREFIX) "/icon.svg" };
            link rel="stylesheet" href={ (STATIC_PREFIX) "/share.css" };
        }
    }
}

fn standings(summary: &Summary, language: Language) -> Markup {
    html! {
        ul.standings {
            @for standing in &summary.standings {
                li {
                    bdi { (name(standing)) }
                    @if standing.won && summary.standings.len() > 1 {
                        span.tag { (language.pick("Winner", "勝者")) }
                    }
                    span.muted { (standing.result) }
                }
            }
        }
    }
}

fn title(summary: &Summary) -> String {
    format!("{} · {}", summary.title, summary.headline)
}

fn name(standing: &Standing) -> String {
    printable(standing.name.as_ref().unwrap_or(&standing.label))
}
