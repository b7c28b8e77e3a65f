//! The page's files. They are part of the program, so nothing is ever read from the disk.

macro_rules! web {
    ($($path:literal),*) => {
        [$(($path, include_bytes!(concat!("../../../web/", $path)))),*]
    };
}

const FILES: &[(&str, &[u8])] = &web![
    "shared/diagram.css",
    "shared/pointing.js",
    "shared/step-words.js",
    "tutor/app.js",
    "tutor/board.css",
    "tutor/board.js",
    "tutor/cage-editor.js",
    "tutor/cages.js",
    "tutor/cells.js",
    "tutor/conditions.js",
    "tutor/course-dialog.js",
    "tutor/course.js",
    "tutor/deck.js",
    "tutor/dialog.js",
    "tutor/dialogs.css",
    "tutor/display.js",
    "tutor/dom.js",
    "tutor/engine.js",
    "tutor/game.js",
    "tutor/games-dialog.js",
    "tutor/help.js",
    "tutor/icon.svg",
    "tutor/keyboard.js",
    "tutor/link.js",
    "tutor/marks.js",
    "tutor/navigation.js",
    "tutor/new-dialog.js",
    "tutor/notice.js",
    "tutor/pencil.js",
    "tutor/photo-corners.js",
    "tutor/photo-dialog.js",
    "tutor/photo-edits.js",
    "tutor/photo-file.js",
    "tutor/photo-reading.js",
    "tutor/photo.css",
    "tutor/session.js",
    "tutor/share-dialog.js",
    "tutor/slow-calls.js",
    "tutor/storage.js",
    "tutor/style.css",
    "index.html"
];
const FONTS: &[(&str, &[u8])] = &[
    ("fonts/Inter-Regular.ttf", include_bytes!("../../present/pdf/fonts/Inter-Regular.ttf")),
    ("fonts/Inter-Bold.ttf", include_bytes!("../../present/pdf/fonts/Inter-Bold.ttf")),
];

/// The file at a path, and its media type.
pub fn find(path: &str) -> Option<(&'static [u8], &'static str)> {
    let path = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(_, bytes) = FILES.iter().chain(FONTS).find(|&&(name, _)| name == path)?;
    let (_, extension) = path.rsplit_once('.')?;
    let media_type = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "ttf" => "font/ttf",
        _ => unreachable!("{path} is listed, but has no media type"),
    };
    Some((bytes, media_type))
}
