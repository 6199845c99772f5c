//! Turns bytes into UTF-8. All input is decoded here, and loses its byte-order mark.

use encoding_rs::{DecoderResult, UTF_8};

/// Stands in the output for bytes that are no text. It is never part of valid UTF-8, so a reader
/// can tell where the input went wrong.
const INVALID: u8 = 0xff;

/// Decodes a stream of UTF-8, or of UTF-16 behind a byte-order mark, piece by piece. It never waits
/// for more input than a character needs.
pub struct Decoder(encoding_rs::Decoder);

impl Decoder {
    pub fn new() -> Decoder {
        Decoder(UTF_8.new_decoder())
    }

    /// Decodes the next piece of the stream, and appends the result to `output`.
    pub fn push(&mut self, mut piece: &[u8], is_last: bool, output: &mut Vec<u8>) {
        let mut buffer = [0; 4096];
        loop {
            let (result, read, written) =
                self.0
                    .decode_to_utf8_without_replacement(piece, &mut buffer, is_last);
            output.extend(&buffer[..written]);
            piece = &piece[read..];
            match result {
                DecoderResult::InputEmpty => return,
                DecoderResult::OutputFull => {}
                DecoderResult::Malformed(..) => output.push(INVALID),
            }
        }
    }

    /// Whether the stream so far is UTF-8.
    pub fn is_utf8(&self) -> bool {
        self.0.encoding() == UTF_8
    }
}

/// Decodes bytes that are all there, with U+FFFD for what is no text.
pub fn lossy(bytes: &[u8]) -> String {
    let mut output = Vec::new();
    Decoder::new().push(bytes, true, &mut output);
    String::from_utf8_lossy(&output).into_owned()
}
