//! The rhythm of a written line, such as `E5 - G5 . | A5`. The words of a bar share it evenly.

use super::ScoreError;

const BAR_LINES: [char; 2] = ['|', '\n'];
const TIE: &str = "-";
const REST: &str = ".";

/// A word, and the steps that it lasts.
pub struct Span<'a> {
    pub word: &'a str,
    /// From the start of the line.
    pub step: usize,
    pub steps: usize,
}

pub struct Line<'a> {
    pub bars: usize,
    pub spans: Vec<Span<'a>>,
}

impl<'a> Line<'a> {
    pub fn read(text: &'a str, steps_a_bar: usize) -> Result<Line<'a>, ScoreError> {
        let mut line = Line { bars: 0, spans: Vec::new() };
        for bar in text.split(BAR_LINES) {
            let words: Vec<&str> = bar.split_whitespace().collect();
            if words.is_empty() {
                continue;
            }
            if steps_a_bar % words.len() != 0 {
                return Err(ScoreError::UnevenBar(bar.trim().into()));
            }
            let steps = steps_a_bar / words.len();
            for (index, word) in words.into_iter().enumerate() {
                line.add(Span { word, step: line.bars * steps_a_bar + index * steps, steps });
            }
            line.bars += 1;
        }
        Ok(line)
    }

    fn add(&mut self, span: Span<'a>) {
        match (span.word, self.spans.last_mut()) {
            (TIE, Some(last)) if last.step + last.steps == span.step => last.steps += span.steps,
            (TIE | REST, _) => {}
            _ => self.spans.push(span),
        }
    }
}
