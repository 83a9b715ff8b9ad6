//! Results as CSV. Headings stay in English, since scripts read them.

use std::io;

use parlor_engine::tournament::{Points, Tournament};

/// A cell that holds what people have typed. A spreadsheet would run one that begins like a formula.
pub(crate) fn text(typed: &str) -> String {
    let guard = if typed.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("{guard}{typed}")
}

/// A row for each entrant, best first, with their tie-breaks and their table in each stage.
pub(crate) fn tournament(tournament: &Tournament, out: impl io::Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(out);
    let mut headings = Vec::from(["place", "name", "points"].map(String::from));
    headings.extend(tournament.tie_breaks().iter().map(|tie_break| tie_break.key().to_owned()));
    for stage in 1..=tournament.stages().len() {
        headings
            .extend(["game", "opponents", "place", "points"].map(|column| format!("stage-{stage}-{column}")));
    }
    sheet.write_record(headings)?;

    for standing in tournament.standings() {
        let entrant = standing.entrant;
        let mut row = vec![standing.place.to_string(), text(tournament.name_of(entrant).as_str())];
        row.extend([standing.points].into_iter().chain(standing.tie_breaks).map(decimal));
        for (index, stage) in tournament.stages().iter().enumerate() {
            let table = stage.table_of(entrant).map(|table| &stage.tables[table]);
            let opponents =
                table.into_iter().flat_map(|table| &table.players).filter(|&&other| other != entrant);
            let opponents: Vec<_> = opponents.map(|&other| tournament.name_of(other).to_string()).collect();
            let place = table.filter(|table| !table.is_void()).and_then(|table| table.place_of(entrant));
            row.extend([
                tournament.programme().rules(index).game().to_string(),
                // With commas, since a spreadsheet that splits at semicolons would make a cell of a later name.
                text(&opponents.join(", ")),
                place.map(|place| place.to_string()).unwrap_or_default(),
                table.and_then(|table| table.points_of(entrant)).map(decimal).unwrap_or_default(),
            ]);
        }
        sheet.write_record(row)?;
    }
    sheet.flush()
}

/// The same for a file. Excel reads its names as UTF-8 only if it begins with a byte order mark.
pub(crate) fn tournament_file(tournament: &Tournament, mut file: impl io::Write) -> io::Result<()> {
    file.write_all("\u{feff}".as_bytes())?;
    self::tournament(tournament, file)
}

fn decimal(points: Points) -> String {
    ((points.as_f64() * 10_000.0).round() / 10_000.0).to_string()
}
