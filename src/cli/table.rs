//! CSV rows that keep an entry's own columns.

use whydoku::Entry;

use crate::reply::Reply;

/// The entry's columns, or else the puzzle, and then these.
pub fn row(entry: &Entry, added: Vec<(&str, String)>) -> Reply {
    let own = entry.columns().map(|(name, value)| (as_text(name), as_text(value)));
    let mut columns: Vec<(String, String)> = own.collect();
    if columns.is_empty() {
        columns.push(("puzzle".into(), entry.puzzle.to_string()));
    }
    // Fields beyond the header go last, so that the added columns stay under their names.
    let named = columns.iter().rposition(|(name, _)| !name.is_empty()).map_or(0, |last| last + 1);
    let spare = columns.split_off(named).into_iter().map(|(_, value)| value);
    for (name, value) in added {
        let names = (1..).map(|copy| if copy == 1 { name.to_owned() } else { format!("{name}_{copy}") });
        let free = names.into_iter().find(|name| columns.iter().all(|(taken, _)| taken != name));
        columns.push((free.unwrap_or_default(), value));
    }
    let (names, mut values): (Vec<String>, Vec<String>) = columns.into_iter().unzip();
    values.extend(spare);
    Reply { heading: record(&names), result: record(&values), ..Reply::default() }
}

fn record(fields: &[String]) -> Vec<u8> {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields).ok().and_then(|()| writer.into_inner().ok()).unwrap_or_default()
}

/// Keeps a spreadsheet from running a field as a formula, and a terminal from obeying it.
fn as_text(field: &str) -> String {
    let is_formula = field.starts_with(['=', '+', '-', '@']) && field != "-" && field.parse::<f64>().is_err();
    let shown = field.chars().map(|c| if c.is_control() && !matches!(c, '\n' | '\t') { '\u{fffd}' } else { c });
    is_formula.then_some('\'').into_iter().chain(shown).collect()
}
