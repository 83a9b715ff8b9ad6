use super::*;

const OTHER: &str = "4h 5h 6h 8h Th Jh Kh Ah 2s";

fn choice(deal: &Deal, level: Level) -> String {
    deal.choice(level, 1, 1).to_string()
}

fn answering(options: &str, table: &str, hand: &str) -> Deal {
    Deal::new(options, &[OTHER, hand]).play(table)
}

#[test]
fn easy_leads_its_lowest_card_in_the_longest_combination_and_answers_low() {
    assert_eq!(
        choice(&Deal::new(SOUTH, &["3s 3c 4s 5c 6s 9s Ts Js Qs Ks", OTHER]), Level::Easy),
        "3s 4s 5c 6s"
    );
    assert_eq!(choice(&answering(SOUTH, "6h", "7s 8s 9s Qs"), Level::Easy), "7s");
}

#[test]
fn normal_keeps_its_combinations_twos_and_bombs() {
    for (table, hand, expected) in [
        ("6h", "3c 4c 7s 8s 9s Qs", "Qs"),
        ("6h", "3c 3d 4c 7s 8s 9s", "pass"),
        ("8h", "3c 4c 6s 6c 7d 2h", "pass"),
        ("2s", "3c 5c 9s 9c 9d 9h", "9s 9c 9d 9h"),
    ] {
        assert_eq!(choice(&answering(SOUTH, table, hand), Level::Normal), expected, "{hand} on {table}");
    }
    assert_eq!(choice(&answering(PDK, "8h", "3c 3d 3h 3s 5c Qs Qc"), Level::Normal), "Qs");
}

#[test]
fn hint_offers_a_short_last_play() {
    let deal = Deal::new(PDK, &["4s 4c 4d 5s 6s 7s 8s", "9s 9c 9d"]).play("4s 4c 4d 5s 6s");
    assert_eq!(deal.view().hints()[0].cards, Cards::named("9s 9c 9d"));
}

#[test]
fn each_level_outscores_the_one_below() {
    for game in [NORTH, SOUTH, PDK] {
        for (levels, deals) in [([Level::Normal, Level::Easy], 150), ([Level::Hard, Level::Normal], 40)] {
            let mut lead = 0;
            // Each deal is played from both sides.
            for (number, side) in (0..deals).flat_map(|number| [(number, 0), (number, 1)]) {
                let mut state = Shedding::start(&Setup::first_round(rules(game), 2), &[number; 32]);
                while let Some(seat) = state.table.turn {
                    let view = Shedding::view(&state, Some(seat));
                    let action =
                        Shedding::think(&view, levels[seat.index() ^ side], &mut Thought::new(1, 100));
                    Shedding::apply(&mut state, seat, &action.unwrap()).unwrap();
                }
                lead += state.outcome().scores[side];
            }
            println!("{game} {levels:?}: {lead} in {}", 2 * u32::from(deals));
            assert!(lead > 0, "{game} {levels:?}: {lead}");
        }
    }
}
