//! From bytes to text, which libraries do: encoding_rs_io by a byte order mark, and chardetng among UTF-8 and the legacy
//! code pages.

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub type ByteStream<'r> = Box<dyn BufRead + Send + 'r>;

const BUFFER: usize = 1 << 16;

/// The same bytes without a byte order mark, and in UTF-8 if there was one.
pub fn unmarked<'r>(source: impl Read + Send + 'r) -> ByteStream<'r> {
    let bytes = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    Box::new(BufReader::with_capacity(BUFFER, bytes))
}

/// Turns the whole lines of one file into text.
pub trait Decode: Send {
    fn decode(&mut self, bytes: &[u8]) -> String;

    /// The legacy code page that the lines so far are taken to be in, if any.
    fn code_page(&self) -> Option<&'static str>;
}

pub fn detector() -> Box<dyn Decode> {
    Box::new(EncodingDetector::new(Iso2022JpDetection::Deny))
}

impl Decode for EncodingDetector {
    fn decode(&mut self, bytes: &[u8]) -> String {
        self.feed(bytes, false);
        self.feed(b"\n", false);
        encoding(self).decode_without_bom_handling(bytes).0.into_owned()
    }

    fn code_page(&self) -> Option<&'static str> {
        Some(encoding(self)).filter(|&encoding| encoding != UTF_8).map(Encoding::name)
    }
}

fn encoding(detector: &EncodingDetector) -> &'static Encoding {
    detector.guess(None, Utf8Detection::Allow)
}
