//! A move's URL, pasted where software fetches it unasked.

use gamemaster_tests::{Client, Server};
use reqwest::Method;

const PREVIEWERS_AND_CRAWLERS: [&str; 18] = [
    "Mattermost-Bot/1.1",
    "http.rb/5.1.1 (Mastodon/4.2.1; +https://social.example/)",
    "Mastodon/4.3.0 (http.rb/5.2.0; +https://social.example/) Bot",
    "Mozilla/5.0 (compatible; Bluesky Cardyb/1.1; +mailto:support@bsky.app)",
    "kakaotalk-scrap/1.0; +https://devtalk.kakao.com/t/scrap/33984",
    "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)",
    "Googlebot-Image/1.0",
    "Mozilla/5.0 (compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm)",
    "Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)",
    "Mozilla/5.0 (compatible; ClaudeBot/1.0; +claudebot@anthropic.com)",
    "Synapse (bot; +https://github.com/matrix-org/synapse)",
    "Chatwork LinkPreview v1",
    "Viber",
    "Mozilla/4.0 (compatible; ms-office; MSOffice 16)",
    "Microsoft Office Word 2014",
    // These are on no list.
    "NewChat-LinkUnfurler/0.1",
    "Example web spider/4.0",
    "Mozilla/5.0 (compatible; Newcomer/1.0; +https://search.example/about)",
];

const PLAYERS: [&str; 18] = [
    "curl/8.5.0",
    "Python-urllib/3.11",
    "python-requests/2.32.3",
    "node-fetch/1.0 (+https://github.com/bitinn/node-fetch)",
    "Mozilla/5.0 (Windows NT 10.0; Microsoft Windows 10.0.22631; en-US) PowerShell/7.5.0-preview.3",
    "something-bot/0.2",
    "spider-bot/0.1 (+https://code.example/pupil/crawler)",
    "Mozilla/5.0 (compatible; MyBot/1.0)",
    "Mozilla/5.0 (compatible; ChatGPT-User/1.0; +https://openai.com/bot)",
    "Mozilla/5.0 (compatible; Claude-User/1.0; +Claude-User@anthropic.com)",
    "Mozilla/5.0 (compatible; Perplexity-User/1.0; +https://perplexity.ai/perplexity-user)",
    "Mozilla/5.0 (compatible; Google-Gemini-CLI/1.0; +https://github.com/google-gemini/gemini-cli)",
    "ModelContextProtocol/1.0 (Autonomous; +https://github.com/modelcontextprotocol/servers)",
    "Mozilla/5.0 (Linux; Android 12; CUBOT KingKong 7) Chrome/120.0 Mobile Safari/537.36",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 KAKAOTALK 10.4.5",
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Mobile/15E148 [Pinterest/iOS]",
    "Mozilla/5.0 (X11; Linux x86_64) Chrome/126.0 Electron/31.2 Safari/537.36 Mattermost/5.9.0",
    "",
];

#[tokio::test]
async fn previewers_and_crawlers_are_refused_while_people_bots_and_agents_play() {
    let server = Server::start();
    let id = server.init("secret=2639").await;
    for (agents, status) in [(&PREVIEWERS_AND_CRAWLERS[..], 403), (&PLAYERS, 200)] {
        for agent in agents {
            let request = server.request(Method::GET, &crate::guess(&id));
            assert_eq!(
                Client::send(request.header("user-agent", *agent)).await.status,
                status,
                "{agent}"
            );
        }
    }
    assert_eq!(server.ok(&format!("/api/status?id={id}")).await["moves"], PLAYERS.len());
}
