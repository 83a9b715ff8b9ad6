//! Whole nodes on loopback: messages, invitations, quick match, ratings, switching profiles and a stuck disk.

use std::time::Duration;

use parlor_engine::{
    Fingerprint, Scope,
    games::{Action, GameId, Rules},
    node::{Command, Event, Network, Node, Preference, Snapshot, Social},
    room::{
        Plan, Policy,
        wire::{Password, Request},
    },
    store::{Choice, History, Profile},
    text::{Chat, Name, Title},
};

struct App {
    node: Node,
    key: Fingerprint,
    /// A node whose events nobody takes ends at a switch of profile.
    _events: tokio::sync::mpsc::Receiver<Event>,
    home: tempfile::TempDir,
}

impl App {
    fn send(&self, command: Command) {
        self.node.handle().send(command);
    }

    fn write(&self, to: Option<&App>, text: &str) {
        self.send(Command::Social(Social::Write(to.map(|app| app.key), Chat::new(text))));
    }

    async fn until(&self, holds: impl FnMut(&Snapshot) -> bool) -> Snapshot {
        let mut snapshots = self.node.handle().snapshots();
        tokio::time::timeout(Duration::from_secs(30), snapshots.wait_for(holds))
            .await
            .unwrap()
            .unwrap()
            .clone()
    }
}

/// Apps that all list each other.
async fn apps<const N: usize>(test: &str) -> [App; N] {
    let apps: [App; N] = std::array::from_fn(|number| {
        let home = tempfile::tempdir().unwrap();
        let profile = Profile::open(Some(home.path())).unwrap();
        let key = profile.identity().fingerprint();
        let network = Network { scope: Scope::Loopback, lan_id: format!("{test}{}", std::process::id()) };
        let (node, events) = Node::start(profile, Some(Name::new(&format!("P{number}"))), network).unwrap();
        App { node, key, _events: events, home }
    });
    for app in &apps {
        app.until(|snapshot| snapshot.nearby.people.len() == N - 1).await;
    }
    apps
}

fn plan(password: &str) -> Plan {
    Plan {
        title: Title::new("Den"),
        rules: Rules::standard(GameId::Gomoku),
        password: Password::new(password),
        bots: 0,
        policy: Policy::default(),
    }
}

#[tokio::test]
async fn private_message_reaches_its_addressee_alone_and_a_refused_one_is_marked() {
    let [ann, bo, cy] = apps("mail").await;
    ann.write(Some(&bo), "psst");
    let heard = bo.until(|snapshot| snapshot.mail.unread() == 1).await;
    assert_eq!(heard.mail.threads[&Some(ann.key)].messages[0].text.as_str(), "psst");
    bo.send(Command::Prefer(Preference::Block(
        heard.mail.threads[&Some(ann.key)].with.clone().unwrap(),
        true,
    )));
    bo.until(|snapshot| !snapshot.settings.blocked.is_empty()).await;

    ann.write(None, "lunch?");
    let heard = cy.until(|snapshot| snapshot.mail.unread() > 0).await;
    assert_eq!(heard.mail.threads.keys().collect::<Vec<_>>(), [&None]);
    ann.until(|snapshot| {
        snapshot
            .mail
            .threads
            .get(&None)
            .is_some_and(|thread| thread.messages[0].undelivered == [Name::new("P1")])
    })
    .await;
}

#[tokio::test]
async fn invitation_seats_its_guest_in_a_locked_room_that_is_not_listed() {
    let [ann, bo] = apps("invite").await;
    ann.send(Command::Prefer(Preference::AppearOffline(true)));
    ann.send(Command::Host(plan("sesame")));
    bo.until(|snapshot| snapshot.nearby.people.is_empty()).await;
    ann.send(Command::Social(Social::Invite(bo.key)));
    bo.until(|snapshot| !snapshot.mail.invitations.is_empty()).await;
    bo.send(Command::Social(Social::Answer(ann.key, true)));
    bo.until(|snapshot| snapshot.room().is_some_and(|room| room.my_seat().is_some())).await;
    ann.send(Command::Prefer(Preference::AppearOffline(false)));
    bo.until(|snapshot| snapshot.nearby.rooms.len() == 1).await;
}

#[tokio::test]
async fn two_who_ask_for_a_quick_match_at_once_end_in_one_room() {
    let pair = apps::<2>("quick").await;
    for app in &pair {
        app.send(Command::QuickMatch(plan("")));
    }
    for app in &pair {
        app.until(|snapshot| {
            !snapshot.is_matching && snapshot.room().is_some_and(|room| room.lobby.seated().count() == 2)
        })
        .await;
    }
}

/// The second room learns from the apps that their ratings are provisional, or its round would move
/// them by other amounts than the histories do.
#[tokio::test]
async fn ratings_agree_on_both_screens_and_in_both_histories_from_room_to_room() {
    let pair = apps::<2>("ratings").await;
    let [ann, bo] = &pair;
    let shown = |snapshot: &Snapshot| {
        let room = snapshot.room()?;
        let of = |name: &str| {
            let player = room.lobby.players.iter().find(|player| player.name.as_str() == name)?;
            room.rating_of(player.id).filter(|shown| shown.is_provisional).map(|shown| shown.rating.0)
        };
        Some([of("P0"), of("P1")])
    };
    let mut before = [None; 2];
    for (host, guest, after) in [(ann, bo, [1_536, 1_464]), (bo, ann, [1_563, 1_437])] {
        host.send(Command::Host(plan("")));
        host.send(Command::Social(Social::Invite(guest.key)));
        guest.until(|snapshot| !snapshot.mail.invitations.is_empty()).await;
        guest.send(Command::Social(Social::Answer(host.key, true)));
        for app in &pair {
            let is_full =
                |snapshot: &Snapshot| snapshot.room().is_some_and(|room| room.lobby.seated().count() == 2);
            app.until(|snapshot| is_full(snapshot) && shown(snapshot) == Some(before)).await;
            app.send(Command::Request(Request::Ready(true)));
        }
        let playing = bo.until(|snapshot| snapshot.room().is_some_and(|room| room.playing().is_some())).await;
        bo.send(Command::Request(
            playing.room().unwrap().playing().unwrap().request(Action::Resign).unwrap(),
        ));
        before = after.map(Some);
        for app in &pair {
            app.until(|snapshot| shown(snapshot) == Some(before)).await;
            let stored = || {
                let people = History::open(app.home.path()).unwrap().overview(GameId::Gomoku).unwrap().people;
                people.iter().map(|one| one.rating().0).collect::<Vec<_>>()
            };
            let counted = async {
                while stored() != after {
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
            };
            assert!(tokio::time::timeout(Duration::from_secs(30), counted).await.is_ok(), "{:?}", stored());
        }
        for app in [guest, host] {
            app.send(Command::Leave);
            app.until(|snapshot| snapshot.room().is_none()).await;
        }
    }
}

#[tokio::test]
async fn app_that_switches_profile_leaves_its_room_and_is_seen_as_someone_else() {
    let [ann, bo] = apps("switch").await;
    ann.send(Command::Host(plan("")));
    bo.until(|snapshot| snapshot.nearby.rooms.len() == 1).await;
    ann.send(Command::Switch(Choice::Guest));
    let switched = ann.until(|snapshot| snapshot.profiles.is_guest).await;
    assert!(switched.room().is_none());
    bo.until(|snapshot| {
        let is_someone_else = matches!(&snapshot.nearby.people[..], [only] if only.fingerprint != ann.key);
        is_someone_else && snapshot.nearby.rooms.is_empty()
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn node_goes_on_while_a_write_is_stuck_and_shows_nothing_that_relies_on_it() {
    let [ann] = apps("stuck").await;
    let in_room = |snapshot: &Snapshot| Some(snapshot.room()?.lobby.players[0].name.to_string());
    ann.send(Command::Host(plan("")));
    ann.until(|snapshot| snapshot.room().is_some()).await;
    // The second write goes to this file, and opening a pipe waits for its other end.
    let pipe = ann.home.path().join("spool-1");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    ann.send(Command::Rename(Name::new("Anna")));
    let meanwhile = ann.until(|snapshot| snapshot.name.as_str() == "Anna").await;
    let _other_end = std::fs::File::open(&pipe).unwrap();
    // Or the write that leaving makes would be stuck too.
    std::fs::remove_file(pipe).unwrap();
    assert_eq!(in_room(&meanwhile).unwrap(), "P0");
    ann.until(|snapshot| in_room(snapshot).unwrap() == "Anna").await;
}
