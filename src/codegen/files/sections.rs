//! The text files that hold learned weights.

/// Numbers under headings in square brackets. Each row starts with a label, and `#` starts a comment line.
#[derive(Clone, Copy)]
pub struct Sections {
    pub name: &'static str,
    pub text: &'static str,
}

impl Sections {
    /// The numbers under a heading. An empty file has only zeros, so that a trainer can be built first.
    pub fn numbers(self, heading: &str, count: usize) -> Vec<i64> {
        if self.text.is_empty() {
            return vec![0; count];
        }
        let name = self.name;
        let heading = format!("[{heading}]");
        let rows = self
            .text
            .lines()
            .skip_while(|&line| line != heading)
            .skip(1)
            .take_while(|line| !line.starts_with('['));
        let number = |word: &str| {
            word.parse()
                .unwrap_or_else(|_| panic!("{name}, {heading}: `{word}` is no whole number"))
        };
        let numbers: Vec<i64> = rows
            .filter(|row| !row.starts_with('#'))
            .flat_map(|row| row.split_whitespace().skip(1))
            .map(number)
            .collect();
        assert_eq!(numbers.len(), count, "{name}, {heading}: wrong number of weights");
        numbers
    }
}
