//! `whydoku techniques`: the ladder, or its lessons.

use itertools::Itertools;
use whydoku::{__private as records, Error, Options, Technique};

use crate::args::{PageFormat, Techniques};
use crate::reply::{Exit, Failure, print};

pub fn run(args: &Techniques) -> Result<Exit, Failure> {
    let name = args.id.as_deref().unwrap_or("all");
    let (chosen, lessons): (Vec<Technique>, bool) = match name.parse() {
        Ok(technique) => (vec![technique], true),
        Err(_) => (Options::new().techniques(name)?.chosen().collect(), args.lessons),
    };
    let format = args.output.format();
    let text = match (args.output.format, lessons) {
        (PageFormat::Json, _) => chosen
            .into_iter()
            .map(|it| Ok(format!("{}\n", records::technique(it, lessons)?)))
            .collect::<Result<_, Error>>()?,
        (_, true) => {
            chosen.into_iter().map(|it| Ok(it.lesson()?.render(&format))).collect::<Result<Vec<_>, Error>>()?.join("\n")
        }
        (PageFormat::Markdown, false) => {
            let row = |it: &Technique| format!("| `{it}` | `{}` | {} |\n", it.family(), title(*it));
            format!("| Id | Family | Name |\n|---|---|---|\n{}", chosen.iter().map(row).join(""))
        }
        (PageFormat::Text, false) => {
            chosen.iter().map(|it| format!("{it:26} {:20} {}\n", it.family(), title(*it))).collect()
        }
    };
    print(&text)
}

fn title(technique: Technique) -> String {
    format!("{}{}", technique.name(), if technique.assumes_uniqueness() { " (assumes one solution)" } else { "" })
}
