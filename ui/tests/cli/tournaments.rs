//! `parlor tournament`, and the events that tell of one.

use serde_json::{Value, json};

use crate::process::{App, Lan, failure, json_lines};

/// The events that the organiser and every entrant print alike.
fn shared_events(app: &App) -> Vec<&Value> {
    let is_shared = |event: &&Value| {
        ["paired", "standings", "tournament_finished"].iter().any(|kind| event["event"] == *kind)
    };
    app.events.iter().filter(is_shared).collect()
}

fn entered(lan: &Lan, name: &str, line: &str) -> App {
    let mut app = lan.start(name, line);
    app.expect("tournament_joined");
    app
}

fn resign(app: &mut App) {
    app.expect("turn");
    app.send(r#"{"move":"resign"}"#);
}

#[test]
fn everyone_prints_the_same_tournament_and_has_it_in_their_history() {
    let lan = Lan::new();
    let mut apps = [
        entered(&lan, "Ann", "tournament host gomoku --title Cup --stages 1 --players 3 --play --stdio"),
        entered(&lan, "=Bo()", "tournament join Cup --stdio"),
        entered(&lan, "Di", "tournament join cup --watch"),
        entered(&lan, "Cy", "tournament join Cup"),
    ];
    resign(&mut apps[0]);
    for app in &mut apps {
        assert_eq!(app.finish(), Some(0));
    }
    let [paired, standings, finished] = shared_events(&apps[0])[..] else { panic!("{:?}", apps[0].events) };
    assert_eq!(*paired, json!({"event": "paired", "stage": 1, "tables": [["Ann", "=Bo()"], ["Cy"]]}));
    assert_eq!(
        finished["results"],
        json!([{"stage": 1, "players": ["Ann", "=Bo()"], "places": [2, 1]}, {"stage": 1, "players": ["Cy"], "places": [1]}])
    );
    let lines = finished["standings"].as_array().unwrap().iter();
    let lines: Vec<_> = lines.map(|line| json!([line["name"], line["place"], line["points"]])).collect();
    assert_eq!(json!(lines), json!([["=Bo()", 1, 1], ["Cy", 2, 1], ["Ann", 3, 0]]));
    assert_eq!(standings["standings"], finished["standings"]);
    for app in &apps {
        assert_eq!((shared_events(app), app.events.last()), (shared_events(&apps[0]), Some(finished)));
    }

    for name in ["Ann", "Cy"] {
        assert_eq!(json_lines(&lan.run(name, "tournament results"))[0]["results"], finished["results"]);
    }
    assert_eq!(json_lines(&lan.run("=Bo()", "history"))[0]["places"], json!([2, 1]));
    assert_eq!(
        String::from_utf8(lan.run("Cy", "tournament results Cup --csv").stdout)
            .unwrap()
            .lines()
            .collect::<Vec<_>>(),
        [
            "place,name,points,opponents-points,sonneborn-berger,wins,stage-1-game,stage-1-opponents,stage-1-place,stage-1-points",
            "1,'=Bo(),1,0,0,1,gomoku,Ann,1,1",
            "2,Cy,1,0,0,0,gomoku,,1,1",
            "3,Ann,0,1,0,0,gomoku,'=Bo(),2,0",
        ]
    );
    let (status, message) = failure(&lan.run("Cy", "tournament results Plate"));
    assert!(status == 1 && message.contains("Plate"), "{message}");
}

#[test]
fn same_command_goes_on_after_a_crash() {
    let lan = Lan::new();
    let (host, join) =
        ("tournament host gomoku --title Cup --stages 2 --players 2", "tournament join Cup --stdio");
    let mut ann = entered(&lan, "Ann", host);
    let (mut bo, mut cy) = (entered(&lan, "Bo", join), entered(&lan, "Cy", join));
    resign(&mut bo);
    ann.expect("standings");
    cy.expect("turn");
    drop((ann, cy));

    let (mut ann, mut cy) = (entered(&lan, "Ann", host), entered(&lan, "Cy", join));
    resign(&mut cy);
    assert_eq!([ann.finish(), bo.finish(), cy.finish()], [Some(0); 3]);
    let results = json!([
        {"stage": 1, "players": ["Bo", "Cy"], "places": [2, 1]},
        {"stage": 2, "players": ["Cy", "Bo"], "places": [2, 1]},
    ]);
    for app in [&ann, &bo, &cy] {
        assert_eq!(app.events.last().unwrap()["results"], results);
    }
    // It has been seen to its end, so the command now opens another.
    let _ann = entered(&lan, "Ann", host);
    assert_eq!(json_lines(&lan.run("Di", "list --tournaments --first --wait 30"))[0]["stage"], 0);
}

#[test]
fn tournament_is_listed_only_when_asked_for_and_keeps_its_password() {
    let lan = Lan::new();
    let _ann = entered(
        &lan,
        "Ann",
        "tournament host gomoku,tron --title Cup --format knockout --players 9 --password soup",
    );
    let listed = json_lines(&lan.run("Bo", "list --tournaments --first --wait 30")).remove(0);
    assert_eq!(
        json!([listed["tournament"], listed["games"], listed["format"], listed["password"]]),
        json!(["Cup", ["gomoku", "tron"], "knockout", true])
    );
    assert_eq!(json_lines(&lan.run("Bo", "list --wait 0.5")), [] as [Value; 0]);
    let join = format!("tournament join {}", listed["address"].as_str().unwrap());
    for (flags, words) in [("", "--password"), ("--password stew", "not this tournament's password")] {
        let (status, message) = failure(&lan.run("Bo", &format!("{join} --headless {flags}")));
        assert!(status == 1 && message.contains(words), "{message}");
    }
    entered(&lan, "Bo", &format!("{join} --password soup"));
}

#[test]
fn programme_that_cannot_be_played_is_a_usage_error() {
    let lan = Lan::new();
    for (line, words) in [
        ("gomoku --players 129", "128"),
        ("gomoku --players 1", "--players"),
        ("gomoku --stages 0", "--stages"),
        ("gomoku --format ladder", "round-robin"),
        ("gomoku,chess", "chess"),
        ("gomoku,tron --rule jokers=on", "jokers"),
        ("gomoku,tron --rule speed=1000", "speed"),
        ("gomoku --rounds 3", "--stages"),
        (&["tron"; 9].join(","), "at most 8"),
    ] {
        let (status, message) = failure(&lan.run("Ann", &format!("tournament host {line} --headless")));
        assert!(status == 2 && message.contains(words), "{line}: {message}");
    }
}
