//! The share page: what a link to a finished game opens, and what chat apps read for a preview.

use gamemaster_game::View;
use gamemaster_game::typed::printable;
use maud::{DOCTYPE, Markup, html};

use crate::assets::STATIC_PREFIX;
use crate::grid;
use crate::image::{HEIGHT, WIDTH};
use crate::language::Language;
use crate::summary::{Standing, Summary, daily, hides_answer};

/// The HTML page for a watcher's view of a finished game.
///
/// `origin`, such as `https://example.org`, makes the Open Graph addresses absolute.
/// `accept_language` is the request's header of that name, or empty. The page's language switch
/// adds `lang=en` or `lang=ja` to its address, which the caller passes in the header's place.
pub fn share_page(view: &View, id: &str, origin: &str, accept_language: &str) -> String {
    let language = Language::accepted(accept_language);
    let is_default = language == Language::English && accept_language != language.tag();
    let lang = if is_default { String::new() } else { format!("&lang={}", language.tag()) };
    let page = Page { view, summary: Summary::of(view, language), id, origin, language, lang };
    let other = language.pick(Language::Japanese, Language::English);
    let body = html! {
        body data-game=(view.kind.name()) {
            header.masthead {
                (brand())
                a.button.quiet lang=(other.tag())
                    href={ "/api/share?id=" (id) "&lang=" (other.tag()) } {
                    (other.pick("English", "日本語"))
                }
            }
            main.share {
                img src=(page.address("image")) width=(WIDTH) height=(HEIGHT) alt=(page.picture());
                h1 { (page.title()) }
                p.muted { (page.summary.detail) }
                (page.standings())
                (page.actions())
                (page.text_grid())
            }
        }
    };
    document(language, &page.title(), page.preview(), body)
}

/// The page for a share link that has nothing to show: its game is gone, or else still running.
///
/// `accept_language` is as for [`share_page`].
pub fn no_share_page(is_running: bool, accept_language: &str) -> String {
    let language = Language::accepted(accept_language);
    let (title, reason) = if is_running {
        language.pick(
            ("This game is not over yet", "Its result will be here once it ends."),
            ("このゲームはまだ終わっていません", "終了すると、ここに結果が表示されます。"),
        )
    } else {
        language.pick(
            (
                "This game has expired",
                "Games are deleted some time after their last move. Or the link may be incomplete.",
            ),
            (
                "このゲームは期限切れです",
                "ゲームは最後の手から一定期間で削除されます。リンクが途切れている可能性もあります。",
            ),
        )
    };
    let body = html! {
        body {
            header.masthead { (brand()) }
            main.failure {
                h1 { (title) }
                p.muted { (reason) }
                p.actions {
                    a.button.primary href={ "/?lang=" (language.tag()) } {
                        (language.pick("Choose a game", "ゲームを選ぶ"))
                    }
                }
            }
        }
    };
    document(language, title, html! {}, body)
}

fn document(language: Language, title: &str, tags: Markup, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                (tags)
                link rel="icon" href={ (STATIC_PREFIX) "/icon.svg" };
                link rel="stylesheet" href={ (STATIC_PREFIX) "/share.css" };
            }
            (body)
        }
    };
    page.into_string()
}

fn brand() -> Markup {
    html! { a.brand href="/" translate="no" { "gamemaster" } }
}

struct Page<'a> {
    view: &'a View,
    summary: Summary,
    id: &'a str,
    origin: &'a str,
    language: Language,
    /// What a link adds to carry the language on. English that nobody chose needs nothing.
    lang: String,
}

impl Page<'_> {
    fn title(&self) -> String {
        format!("{} · {}", self.summary.title, self.summary.headline)
    }

    /// What the image shows, for whoever cannot see it.
    fn picture(&self) -> String {
        let row: Vec<String> = self.view.position.line().iter().map(ToString::to_string).collect();
        if row.is_empty() { self.title() } else { format!("{} ({})", self.title(), row.join(" ")) }
    }

    fn address(&self, route: &str) -> String {
        format!("/api/{route}?id={}{}", self.id, self.lang)
    }

    /// The home page, at this game, or at this very puzzle if it was a day's.
    fn way_to_play(&self) -> String {
        let daily = daily(self.view).map(|date| format!("&daily={date}")).unwrap_or_default();
        format!("/?game={}{daily}{}", self.view.kind.name(), self.lang)
    }

    fn preview(&self) -> Markup {
        // Isolated, so that a right-to-left name cannot reorder what stands around it.
        let line = |standing: &Standing| match &standing.name {
            Some(name) => format!("\u{2068}{}\u{2069}: {}", printable(name), standing.result),
            None => format!("{}: {}", standing.label, standing.result),
        };
        let mut description: Vec<String> = self.summary.standings.iter().map(line).collect();
        description.push(self.summary.detail.clone());
        let description = description.join(" · ");
        html! {
            meta name="description" content=(description);
            meta property="og:type" content="website";
            meta property="og:site_name" content="gamemaster";
            meta property="og:title" content=(self.title());
            meta property="og:description" content=(description);
            meta property="og:url" content={ (self.origin) (self.address("share")) };
            meta property="og:image" content={ (self.origin) (self.address("image")) };
            meta property="og:image:type" content="image/png";
            meta property="og:image:width" content=(WIDTH);
            meta property="og:image:height" content=(HEIGHT);
            meta property="og:image:alt" content=(self.title());
            meta name="twitter:card" content="summary_large_image";
        }
    }

    fn standings(&self) -> Markup {
        let standings = &self.summary.standings;
        html! {
            ul.standings {
                @for standing in standings {
                    li {
                        @match &standing.name {
                            Some(name) => bdi translate="no" { (printable(name)) },
                            None => bdi { (standing.label) },
                        }
                        @if standing.won && standings.len() > 1 {
                            span.tag { (self.language.pick("Winner", "勝者")) }
                        }
                        span.muted { (standing.result) }
                    }
                }
            }
        }
    }

    fn actions(&self) -> Markup {
        let language = self.language;
        let play = match daily(self.view) {
            Some(_) => language.pick("Play this puzzle", "この問題を解く"),
            None => language.pick("Play this game", "このゲームで遊ぶ"),
        };
        html! {
            p.actions {
                a.button.primary href=(self.way_to_play()) { (play) }
                @if !hides_answer(self.view) {
                    a.button href={ "/replay/" (self.id) (self.lang.replace('&', "?")) } {
                        (language.pick("Watch the replay", "リプレイを見る"))
                    }
                }
            }
        }
    }

    /// The web app takes this field from the page, for its own button that copies it.
    fn text_grid(&self) -> Markup {
        let squares = grid::text(&grid::rows(self.view));
        let link = format!("{}{}", self.origin, self.way_to_play());
        let lines = [&[self.title()], &squares[..], &[link]].concat();
        html! {
            @if !self.view.kind.is_duel() {
                label.grid {
                    (self.language.pick("Text for a chat", "チャット用テキスト"))
                    textarea readonly translate="no" rows=(lines.len() + 1) { (lines.join("\n")) }
                }
            }
        }
    }
}
