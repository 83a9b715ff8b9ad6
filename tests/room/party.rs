//! A host and its guests on perfect links, with a clock that moves only when told to.

use std::{sync::Arc, time::Duration};

use parlor_engine::{
    Fingerprint,
    games::{Action, GameId, Level, Rules, Seat, Thought},
    protocol::{Extension, Features},
    room::{
        Event, Guest, Host, Job, LinkId, Now, Output, Plan, PlayerId, Policy, RoomView, RoundView, Tint,
        evening::{EveningRequest, Format, Goal, Rotation},
        wire::{Address, Hello, Manage, Password, Refusal, Reply, Request},
    },
    text::{Name, Title},
};
use parlor_net::frame;

/// Who a guest is in a [`Party`].
pub(crate) type Who = usize;
pub(crate) const HOST: Who = 0;
type Forgery = Box<dyn FnMut(Who, &mut Reply)>;

struct Member {
    guest: Guest,
    events: Vec<Event>,
    closed: bool,
    deaf: bool,
}

pub(crate) struct Party {
    pub(crate) host: Host,
    members: Vec<Member>,
    jobs: Vec<Job>,
    /// What a dishonest host does to the frames that it sends.
    pub(crate) forge: Forgery,
    now: Now,
}

pub(crate) fn plan(game: GameId) -> Plan {
    let (title, rules) = (Title::new("Test"), Rules::standard(game));
    Plan { title, rules, password: Password::default(), bots: 0, policy: Policy::default() }
}

pub(crate) fn hello(name: &str) -> Hello {
    let games = Features::supported().iter().map(str::to_owned).collect();
    Hello { games, ..hello_of_release_1(name) }
}

/// It names no extension.
pub(crate) fn hello_of_release_1(name: &str) -> Hello {
    Hello::new(Name::new(name), Tint::PALETTE[0])
}

pub(crate) fn key(number: u8) -> Fingerprint {
    Fingerprint([number; 32])
}

impl Party {
    pub(crate) fn open(plan: &Plan) -> Self {
        let now = Now { elapsed: Duration::ZERO, unix_ms: 1_000_000 };
        let host = Host::new(now, [7; 32], plan, key(0), &hello("Ann"));
        let mut party = Self { host, members: Vec::new(), jobs: Vec::new(), forge: Box::new(|_, _| {}), now };
        party.knock(key(0), &frame::encode(&hello("Ann")));
        party
    }

    /// A round in progress between Ann and `guests`, with no events pending.
    pub(crate) fn playing(plan: &Plan, guests: &[&str]) -> Self {
        let mut party = Self::open(plan);
        guests.iter().for_each(|name| _ = party.join(name));
        party.all_ready();
        party.members.iter_mut().for_each(|member| member.events.clear());
        party
    }

    pub(crate) fn join(&mut self, name: &str) -> Who {
        self.greet(&hello(name))
    }

    /// Says hello with an identity that is new here.
    pub(crate) fn greet(&mut self, hello: &Hello) -> Who {
        self.knock(key(self.members.len() as u8), &frame::encode(hello))
    }

    /// A guest who reads nothing, which makes a crowd cheap.
    pub(crate) fn add_bystander(&mut self, name: &str) {
        self.enter(key(self.members.len() as u8), &frame::encode(&hello(name)), true);
    }

    pub(crate) fn knock(&mut self, peer: Fingerprint, first_frame: &[u8]) -> Who {
        self.enter(peer, first_frame, false)
    }

    fn enter(&mut self, peer: Fingerprint, first_frame: &[u8], deaf: bool) -> Who {
        let who = self.members.len();
        self.members.push(Member {
            guest: Guest::new([who as u8; 32]),
            events: Vec::new(),
            closed: false,
            deaf,
        });
        self.host.knock(self.now, LinkId(who as u64), (peer, Address::new("10.0.0.2:5")), first_frame);
        self.deliver();
        who
    }

    pub(crate) fn send(&mut self, who: Who, request: Request) {
        self.send_bytes(who, &frame::encode(&request));
    }

    pub(crate) fn manage(&mut self, order: Manage) {
        self.send(HOST, Request::Manage(order));
    }

    pub(crate) fn ask(&mut self, who: Who, request: EveningRequest) {
        self.send_bytes(who, &Extension::from(request).encode());
    }

    pub(crate) fn set_format(&mut self, goal: Goal, rotation: Rotation) {
        self.ask(HOST, EveningRequest::SetFormat(Format::new(goal, rotation)));
    }

    pub(crate) fn send_bytes(&mut self, who: Who, bytes: &[u8]) {
        self.host.receive(self.now, LinkId(who as u64), bytes);
        self.deliver();
    }

    /// Asserts that a request is refused and leaves the room as it was.
    pub(crate) fn refusal(&mut self, who: Who, request: Request) -> Refusal {
        self.refusal_of(who, &frame::encode(&request))
    }

    pub(crate) fn refusal_to(&mut self, who: Who, request: EveningRequest) -> Refusal {
        self.refusal_of(who, &Extension::from(request).encode())
    }

    fn refusal_of(&mut self, who: Who, bytes: &[u8]) -> Refusal {
        // Unlike a comparison, the text has the room's extension state too.
        let before = format!("{:?}", self.host.room());
        self.send_bytes(who, bytes);
        assert_eq!(format!("{:?}", self.host.room()), before);
        match self.events(who).pop() {
            Some(Event::Refused(why)) => why,
            other => panic!("expected a refusal, got {other:?}"),
        }
    }

    pub(crate) fn vanish(&mut self, who: Who) {
        self.members[who].closed = true;
        self.host.disconnect(self.now, LinkId(who as u64));
        self.deliver();
    }

    pub(crate) fn all_ready(&mut self) {
        for who in (0..self.members.len()).rev() {
            if !self.members[who].closed {
                self.send(who, Request::Ready(true));
            }
        }
    }

    pub(crate) fn request(&self, who: Who, text: &str) -> Request {
        let round = self.round(who);
        round.request(Action::parse(round.info.game(), text).unwrap()).unwrap()
    }

    pub(crate) fn act(&mut self, who: Who, text: &str) {
        self.send(who, self.request(who, text));
    }

    pub(crate) fn thinking(&self) -> usize {
        self.jobs.len()
    }

    /// Lets every bot that is thinking answer once.
    pub(crate) fn run_bots(&mut self) {
        for job in std::mem::take(&mut self.jobs) {
            let action = job.view.think(job.level, &mut Thought::new(job.seed, 500));
            self.host.decided(self.now, job.ticket, action);
            self.deliver();
        }
    }

    /// Ends the round, with the easy bot's moves for everyone.
    pub(crate) fn play_out(&mut self) {
        while self.round(HOST).outcome().is_none() {
            self.run_bots();
            for who in 0..self.members.len() {
                let round = self.round(who);
                if let Some(action) =
                    round.view.think(Level::Easy, &mut Thought::new(1, 1)).filter(|_| round.is_my_turn())
                {
                    self.send(who, round.request(action).unwrap());
                }
            }
        }
    }

    pub(crate) fn wait(&mut self, time: Duration) {
        let end = self.now.elapsed + time;
        while self.now.elapsed < end {
            let next = self.host.deadline().map_or(end, |deadline| deadline.min(end));
            self.now = Now { elapsed: next, unix_ms: 1_000_000 + next.as_millis() as u64 };
            self.host.wake(self.now);
            self.deliver();
        }
    }

    fn deliver(&mut self) {
        while let Some(output) = self.host.poll() {
            match output {
                Output::Send(link, _) if self.members[link.0 as usize].deaf => {}
                Output::Send(link, bytes) => {
                    let member = &mut self.members[link.0 as usize];
                    let mut bytes = bytes.to_vec();
                    if Extension::decode(&bytes).unwrap().is_none() {
                        let mut reply = frame::decode(&bytes).unwrap();
                        (self.forge)(link.0 as usize, &mut reply);
                        bytes = frame::encode(&reply);
                    }
                    member.guest.receive(self.now, &bytes).unwrap();
                    member.events.extend(std::iter::from_fn(|| member.guest.poll()));
                }
                Output::Close(link) => self.members[link.0 as usize].closed = true,
                Output::Think(job) => self.jobs.push(job),
                Output::StopThinking(ticket) => self.jobs.retain(|job| job.ticket != ticket),
            }
        }
        for who in 0..self.members.len() {
            while let Some(request) = self.members[who].guest.poll_request() {
                self.send(who, request);
            }
        }
    }

    /// Those since the last call.
    pub(crate) fn events(&mut self, who: Who) -> Vec<Event> {
        std::mem::take(&mut self.members[who].events)
    }

    pub(crate) fn witnessed(&mut self, who: Who) -> Option<parlor_engine::room::Witnessed> {
        self.members[who].guest.poll_witnessed()
    }

    pub(crate) fn is_closed(&self, who: Who) -> bool {
        self.members[who].closed
    }

    pub(crate) fn view(&self, who: Who) -> &Arc<RoomView> {
        self.members[who].guest.view().unwrap()
    }

    pub(crate) fn round(&self, who: Who) -> &RoundView {
        self.view(who).round.as_ref().unwrap()
    }

    pub(crate) fn id(&self, who: Who) -> PlayerId {
        self.view(who).me
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.view(HOST).playing().is_some()
    }

    /// Plays a round of a duel, which `who` loses.
    pub(crate) fn lose(&mut self, who: Who) {
        self.all_ready();
        self.wait_for_deal();
        self.act(who, "resign");
    }

    /// Lets the last result be seen.
    pub(crate) fn wait_for_deal(&mut self) {
        if let Some(left) = self.view(HOST).interval_left(self.now.elapsed) {
            self.wait(left);
        }
        assert!(self.is_playing());
    }

    pub(crate) fn queue(&self, who: Who) -> Vec<&str> {
        self.view(who).queue().into_iter().map(|player| player.name.as_str()).collect()
    }

    /// Each line's name and total, best first.
    pub(crate) fn sheet(&self, who: Who) -> Vec<(&str, i32)> {
        let lines = self.view(who).sheet().ranked().into_iter();
        lines.map(|(_, line)| (line.who.name.as_str(), line.total)).collect()
    }

    pub(crate) fn seat(&self, who: Who) -> Option<Seat> {
        self.view(who).my_seat()
    }

    pub(crate) fn seated_names(&self) -> Vec<&str> {
        self.view(HOST).lobby.seated().map(|player| player.name.as_str()).collect()
    }

    pub(crate) fn totals(&self) -> Vec<i32> {
        let lobby = &self.view(HOST).lobby;
        lobby.seated().map(|player| player.total(lobby.game())).collect()
    }
}
