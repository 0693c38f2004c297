//! Text as people's files hold it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The text in `bytes`, without its byte order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    /// The detector is slow, so it sees only so much past the first byte that is not ASCII.
    const SAMPLE: usize = 32 << 10;
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A name as it is kept and compared, wherever it comes from: in NFC, without invisible marks, trimmed, and with one
/// space for any white space inside it.
pub(crate) fn name(text: &str) -> String {
    let composed = if text.is_ascii() { text } else { &nfc(&text.replace(is_invisible, "")) };
    composed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A browser has Unicode's tables already, so the page does not load them again.
#[cfg(all(feature = "web", target_arch = "wasm32"))]
fn nfc(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}

#[cfg(not(all(feature = "web", target_arch = "wasm32")))]
fn nfc(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// Soft hyphens, spaces without width, and marks of direction.
fn is_invisible(ch: char) -> bool {
    matches!(ch, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}')
        || matches!(ch, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with `\n` for every line end and ` ` for every space, and without the characters that leave no
/// trace. Joiners stay: Persian words and emoji are spelled with them.
pub(crate) fn plain(text: &str) -> String {
    let plain = |(index, ch): (usize, char)| match ch {
        ' '..='~' | '\t' | '\n' => Some(ch),
        '\r' if text[index..].starts_with("\r\n") => None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => Some(' '),
        _ if is_invisible(ch) || ch.is_ascii_control() => None,
        _ => Some(ch),
    };
    text.char_indices().filter_map(plain).collect()
}

/// The ASCII character for its full-width form. Any other stays as it is.
pub(crate) fn narrow(ch: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    if ('！'..='～').contains(&ch) { char::from((u32::from(ch) - OFFSET) as u8) } else { ch }
}

/// About the first `length` bytes of `text`. It cuts no character in two.
pub(crate) fn head(text: &str, length: usize) -> &str {
    &text[..(length..text.len()).find(|&end| text.is_char_boundary(end)).unwrap_or(text.len())]
}
