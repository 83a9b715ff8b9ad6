//! Why a play is good, and what was wrong with another, in a sentence each.

use parlor_assets::t;
use parlor_engine::games::cards::{Flaw, Why};

pub(super) fn why(why: Why) -> String {
    let id = match why {
        Why::Collects { points } => return t!("cards-why-collects", points = points),
        Why::GoesOut => "goes-out",
        Why::OnlyChoice => "only-choice",
        Why::SureToGoOut => "sure",
        Why::StopsLastCard => "stops-last-card",
        Why::SpendsTwoInTime => "two-in-time",
        Why::AvoidsFreezing => "avoids-freezing",
        Why::KeepsLead => "keeps-lead",
        Why::HighestOfItsKind => "highest",
        Why::ShedsMany => "sheds-many",
        Why::KeepsKickers => "keeps-kickers",
        Why::ShedsLooseCard => "loose-card",
        Why::CheapestAnswer => "cheapest",
        Why::BreaksNothing => "breaks-nothing",
        Why::KeepsCombinations => "keeps-combinations",
        Why::SavesHighCards => "saves-high-cards",
        _ => "tried",
    };
    t!(&format!("cards-why-{id}"))
}

/// `None` for one that this version has no words for.
pub(super) fn flaw(flaw: Flaw) -> Option<String> {
    let id = match flaw {
        Flaw::LeftMorePlays { after_played, after_best } => {
            return Some(t!("cards-flaw-more-plays", plays = after_played, best = after_best));
        }
        Flaw::MissedSureWayOut => "missed-way-out",
        Flaw::StrandedTwos => "stranded-twos",
        Flaw::LetLastCardThrough => "let-through",
        Flaw::FedLastCard => "fed",
        Flaw::MissedPoints => "missed-points",
        Flaw::RiskedFreezing => "risked-freezing",
        Flaw::BrokeCombination => "broke",
        Flaw::SpentHighCard => "spent-high",
        Flaw::PassedCheapAnswer => "passed-cheap",
        Flaw::PlayedKicker => "played-kicker",
        Flaw::GaveUpLead => "gave-up-lead",
        Flaw::ShedFewerCards => "fewer-cards",
        Flaw::PlayedTooSoon => "too-soon",
        Flaw::KeptLowerCard => "kept-lower",
        Flaw::EasierToBeat => "easier-to-beat",
        _ => return None,
    };
    Some(t!(&format!("cards-flaw-{id}")))
}
