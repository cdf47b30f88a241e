//! Makes a pseudo-terminal answer as one that shows pictures, with characters of 10 by 20 pixels.

use super::pty::Window;

const LAST_QUESTION: &str = "\x1b[c";
/// The end of a frame that is large enough to be shown all at once, as any with a picture is.
const FRAME_END: &[u8] = b"\x1b[?2026l";

impl Window {
    /// Answers the two rounds of questions, typing `keys` in between, and reads on to the picture.
    pub fn answer_as(&mut self, protocol: &str, keys: &str) -> &mut Self {
        let (attributes, kitty, begins) = match protocol {
            "sixel" => ("\x1b[?62;4c", "", "\x1bP9;1"),
            _ => ("\x1b[?62c", "\x1b_Gi=31;OK\x1b\\", "\x1b_Ga=T"),
        };
        self.wait_for_output(LAST_QUESTION, 1).send(&format!("\x1b[6;20;10t{keys}{attributes}"));
        self.wait_for_output(LAST_QUESTION, 2).send(&format!("{kitty}{attributes}"));
        self.wait_for_output(begins, 1).finish_frame()
    }

    pub fn wait_for_output(&mut self, text: &str, times: usize) -> &mut Self {
        while String::from_utf8_lossy(&self.output).matches(text).count() < times {
            assert!(self.read(), "{text:?} never came");
        }
        self
    }

    pub fn finish_frame(&mut self) -> &mut Self {
        let is_open = |output: &[u8]| {
            let mut marks = output.windows(FRAME_END.len()).rev();
            marks.find(|mark| mark[..7] == FRAME_END[..7]).is_some_and(|mark| mark != FRAME_END)
        };
        while is_open(&self.output) {
            assert!(self.read(), "the frame never ended");
        }
        self
    }
}
