//! A computer's name as people type it, and the addresses that it stands for.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use futures_util::{StreamExt, stream::FuturesUnordered};

use crate::{DEFAULT_PORT, Scope, address};

/// Such as `localhost`, `ANNS-PC` or `den.local:5000`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ComputerName {
    /// In lower case.
    name: String,
    port: u16,
}

impl ComputerName {
    /// `None` for text that no computer could be called, such as a mistyped address.
    pub fn parse(text: &str) -> Option<Self> {
        let text = address::narrowed(text).to_lowercase();
        let (name, port) = match text.split_once(':') {
            Some((name, port)) => (name.trim(), port.trim().parse().ok().filter(|&port| port != 0)?),
            None => (text.trim(), DEFAULT_PORT),
        };
        let name = name.strip_suffix('.').unwrap_or(name);
        // Windows allows underscores, and letters of any script.
        let is_allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
        let is_label = |label: &str| !label.is_empty() && label.chars().all(is_allowed);
        // Resolvers would read `10.77.1` as 10.77.0.1.
        let is_numeric = name.rsplit('.').next()?.bytes().all(|byte| byte.is_ascii_digit());
        (name.split('.').all(is_label) && !is_numeric).then(|| Self { name: name.to_owned(), port })
    }

    /// Empty if nobody knows the name. The system's resolver runs on a thread of its own, and may
    /// take many seconds. Under [`Scope::Loopback`] it is not asked, since it would use the network.
    pub async fn resolve(&self, scope: Scope) -> Vec<SocketAddr> {
        if self.is_this_computer() {
            return vec![(Ipv4Addr::LOCALHOST, self.port).into(), (Ipv6Addr::LOCALHOST, self.port).into()];
        }
        if scope == Scope::Loopback {
            return Vec::new();
        }
        // At home there is often no DNS for computers, and they answer to `NAME.local` themselves.
        let local = (!self.name.contains('.')).then(|| format!("{}.local", self.name));
        let names = [self.name.clone()].into_iter().chain(local);
        let mut lookups: FuturesUnordered<_> =
            names.map(|name| tokio::net::lookup_host((name, self.port))).collect();
        while let Some(found) = lookups.next().await {
            // A resolver that blocks a name answers with the unspecified address.
            let mut addresses: Vec<_> =
                found.into_iter().flatten().filter(|address| !address.ip().is_unspecified()).collect();
            if !addresses.is_empty() {
                address::sort(&mut addresses);
                return addresses;
            }
        }
        Vec::new()
    }

    fn is_this_computer(&self) -> bool {
        self.name == "localhost" || gethostname::gethostname().eq_ignore_ascii_case(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_names_are_understood() {
        for (typed, name, port) in [
            ("localhost", "localhost", DEFAULT_PORT),
            (" ANNS-PC : 5000 ", "anns-pc", 5000),
            ("ｄｅｎ。ｌｏｃａｌ：５０００", "den.local", 5000),
            ("lab_7.school.example.", "lab_7.school.example", DEFAULT_PORT),
        ] {
            assert_eq!(ComputerName::parse(typed), Some(ComputerName { name: name.into(), port }), "{typed}");
        }
    }

    #[test]
    fn other_text_is_no_name() {
        for typed in ["", "Linh's table", "my den", "10.77.1", "42", "den:0", "den:70000", "a..b", "fd00::1"]
        {
            assert_eq!(ComputerName::parse(typed), None, "{typed}");
        }
    }

    #[tokio::test]
    async fn on_loopback_only_this_computer_has_a_name() {
        let resolve = async |typed| ComputerName::parse(typed).unwrap().resolve(Scope::Loopback).await;
        assert_eq!(resolve("LocalHost:5000").await[0], "127.0.0.1:5000".parse().unwrap());
        assert_eq!(resolve("elsewhere.invalid").await, []);
    }
}
