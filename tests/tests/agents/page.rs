//! A reader who can only fetch the URLs that a text reply shows.

use gamemaster_tests::Server;

pub(crate) struct Page<'a> {
    server: &'a Server,
    pub(crate) text: String,
}

impl<'a> Page<'a> {
    /// Like many fetch tools, this reader cannot see the body of an error.
    pub(crate) async fn open(server: &'a Server, url: &str) -> Self {
        let reply = server.get(url.strip_prefix(&server.base).unwrap_or(url)).await;
        assert_eq!(reply.status, 200, "{url}: {}", reply.text);
        assert_eq!(reply.header("content-type"), "text/plain; charset=utf-8");
        assert!(!reply.text.contains("was ignored"), "{url}: {}", reply.text);
        Self { server, text: reply.text }
    }

    /// The links whose labels start with `label`.
    pub(crate) fn links(&self, label: &str) -> Vec<&str> {
        let lines = self.text.lines().filter(|line| line.starts_with(label));
        lines.filter_map(|line| Some(&line[line.find(": http://")? + 2..])).collect()
    }

    #[track_caller]
    pub(crate) fn link(&self, label: &str) -> &str {
        self.links(label).first().unwrap_or_else(|| panic!("no {label} in {}", self.text))
    }

    pub(crate) async fn follow(&self, label: &str) -> Self {
        self.follow_with(label, "").await
    }

    pub(crate) async fn follow_with(&self, label: &str, ending: &str) -> Self {
        Self::open(self.server, &format!("{}{ending}", self.link(label))).await
    }

    pub(crate) fn offers(&self, label: &str) -> bool {
        !self.links(label).is_empty()
    }

    #[track_caller]
    pub(crate) fn says(&self, words: &str) {
        assert!(self.text.contains(words), "no {words:?} in {}", self.text);
    }
}
